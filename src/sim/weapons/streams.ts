/** Tells apart combat's draws of `noise` for one entity on one tick. `aim` is followed by two for each seat. */
export const STREAM = { subsystem: 100, aim: 101 } as const;
