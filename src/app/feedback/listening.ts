import { create } from 'zustand';

export const useListening = create(() => ({ on: false }));

let context: AudioContext | null = null;

/** Sound is off until it is asked for, and its code is fetched then. */
export async function toggleSound(): Promise<void> {
  useListening.setState({ on: context === null });
  if (context) {
    void context.close();
    context = null;
    return;
  }
  // Made before any waiting, since a browser allows sound only in answer to a click or a key.
  const audio = (context = new AudioContext());
  const { startSound } = await import('./sound');
  if (audio === context) startSound(audio);
}
