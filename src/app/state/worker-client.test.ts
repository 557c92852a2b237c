import { expect, it, onTestFinished, vi } from 'vitest';
import { createNotices } from './screen';
import { createScope } from './store';
import { createWorkerClient } from './worker-client';

it('tells of a worker that falls silent, and restarts one that stays so', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const never = new Promise(() => {});
  let answering = true;
  const terminate = vi.fn();
  const launch = () => ({ api: { ping: () => (answering ? Promise.resolve(true) : never) }, terminate });
  const worker = createWorkerClient({ launch, bundled: [] }, createNotices(createScope()[0]));
  const waiting = expect(worker.call(() => never)).rejects.toMatchObject({ name: 'AbortError' });
  const after = async (seconds, answers) => {
    answering = answers;
    await vi.advanceTimersByTimeAsync(1000 * seconds);
    return worker.get();
  };

  expect(await after(30, true)).toEqual({ silent: false, restarts: 0 });
  expect(await after(6, false)).toEqual({ silent: true, restarts: 0 });
  expect(await after(1, true)).toEqual({ silent: false, restarts: 0 });
  expect(await after(22, false)).toEqual({ silent: true, restarts: 1 });
  expect(terminate).toHaveBeenCalledOnce();
  await waiting;
});
