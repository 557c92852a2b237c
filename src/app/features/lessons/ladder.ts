// The last step of the bundled lessons: a pilot of the person's own climbs the arena's ladder.
import type { AppState } from '../../state';
import { sameFile } from '../../state/storage/workspace';
import { TEMPLATES } from '../files/templates';

/**
 * Opens the script that is to climb, and gives its `ai:` line. Of the person's own scripts it is the one in the
 * editor, or else the newest. Someone who has none is given a new pack with a dogfighter in it.
 */
export async function openOwnPilot({ packs, files, changes, source }: AppState): Promise<string> {
  const ownScripts = () =>
    packs
      .get()
      .packs.flatMap(({ id, bundled, scripts }) =>
        bundled ? [] : scripts.map((script) => ({ ...script, pack: id })),
      );
  await source.leaveReplay();
  if (ownScripts().length === 0) await changes.createPack('Climber', TEMPLATES[0].files);
  const scripts = ownScripts();
  const script = scripts.find((each) => sameFile(each, files.get().active)) ?? scripts[0];
  const missions = packs.find(script.pack)!.missions;
  const mission = missions.find(({ canFight }) => canFight);
  if (mission) await source.flyMission(mission.name);
  files.show(script);
  return `lua ${script.name}`;
}
