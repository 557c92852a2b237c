export const PATIENCE_S = 20;

/**
 * Pings once a second, and calls `bite` when `PATIENCE_S` pings in a row go unanswered. It counts pings and
 * not time, so a machine that slept raises no alarm. Returns a function that calls it off.
 */
export function watch(ping: () => Promise<unknown>, bite: () => void): () => void {
  // The worker's code may take any time to download, so the count begins with its first answer.
  let unanswered = -Infinity;
  const ask = () => void ping().then(() => (unanswered = 0));
  const timer = setInterval(() => (unanswered++ === PATIENCE_S ? bite() : ask()), 1000);
  ask();
  return () => clearInterval(timer);
}
