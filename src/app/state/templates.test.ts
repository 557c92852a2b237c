import { expect, it } from 'vitest';
import { isolateEachTest, printed, visit } from '../../../test/app';
import { CAMPAIGN_FILES } from '../../../test/campaign';
import { pack } from '../../../test/pack-text';
import { createLibrary } from '../../pack';
import { encodeLink, makeLink, runSpec } from '../../run';

isolateEachTest();

it("opens a link to a template's filling, and lists the template among the missions", async () => {
  const library = createLibrary([pack('war', CAMPAIGN_FILES)]);
  const fragment = `#${encodeLink(makeLink(library, runSpec('war:templates/raid', { start: 1 })))}`;
  const app = await visit({ kind: 'link', fragment });
  await printed(app);
  expect(app.playback.recording!.status).toMatchObject({ start: 1, outcome: 'success' });
  expect(app.packs.find('war')!.missions.map(({ id }) => id)).toEqual(['story', 'templates/raid']);
});
