import type { Page } from '@playwright/test';
import { flyBattle, settle, type Trial } from './trial';

/** The first reruns fill caches and compile code. */
const WARMING = 15;
const RERUNS = 50;

/** Compiled code keeps trickling in. Keeping each run, or each recording, would add several times this. */
const MOST_GROWTH = 1.05;

/** The live objects and buffers of all the page's threads of a kind, in megabytes. */
async function heapMb(page: Page, kind: 'page' | 'worker'): Promise<number> {
  const devtools = await page.context().browser()!.newBrowserCDPSession();
  const { targetInfos } = await devtools.send('Target.getTargets');
  let bytes = 0;
  for (const { targetId } of targetInfos.filter(({ type }) => type === kind)) {
    const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
    const ask = (method: string) =>
      new Promise<Record<string, number>>((answer) => {
        // The target sends its own events down the same channel, and those have no id.
        const hear = ({ message }: { message: string }) => {
          const { id, result } = JSON.parse(message);
          if (id === undefined) return;
          devtools.off('Target.receivedMessageFromTarget', hear);
          answer(result);
        };
        devtools.on('Target.receivedMessageFromTarget', hear);
        void devtools.send('Target.sendMessageToTarget', {
          sessionId,
          message: JSON.stringify({ id: 1, method }),
        });
      });
    // The second pass frees the buffers that the first found dead.
    await ask('HeapProfiler.collectGarbage');
    await ask('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
    bytes += usedSize + backingStorageSize;
  }
  await devtools.detach();
  return bytes / 1e6;
}

/** Flies a short fight to its end again and again. */
export const reruns: Trial = async (sortie, counts) => {
  const { page } = sortie;
  await flyBattle(sortie, 6, 2);
  // A camera that moved would bring more ground into the cache, up to its limit.
  await page.getByRole('button', { name: 'Map camera' }).click();
  const after = async (times: number) => {
    for (let rerun = 0; rerun < times; rerun++) {
      await sortie.run();
      await sortie.hash();
    }
    await sortie.timeline.seek(0);
    await settle(sortie);
    return { ...(await counts()), page: await heapMb(page, 'page'), worker: await heapMb(page, 'worker') };
  };
  const first = await after(WARMING);
  const last = await after(RERUNS);
  const heaps = (['page', 'worker'] as const).map((kind) => ({
    name: `${kind} heap after ${RERUNS} reruns, from ${first[kind].toFixed(1)} MB`,
    value: last[kind] / first[kind],
    unit: '× as large',
    atMost: MOST_GROWTH,
  }));
  const value = last.resources - first.resources;
  return [
    ...heaps,
    { name: `GPU resources after ${RERUNS} reruns, from ${first.resources}`, value, unit: 'more', atMost: 0 },
  ];
};
