// Finding the mission that a command line names, and saying what there is when it names none.
import { existsSync } from 'node:fs';
import { didYouMean, type Library, type MissionEntry } from '../pack';
import { UnusableInput } from '../run';

/** A pack may hold thousands. */
const MOST_LISTED = 40;

function listOf({ packs, missions }: Library): string {
  const lines = packs.flatMap(({ id }) => {
    const names = missions.filter(({ pack }) => pack === id).map((mission) => mission.id);
    const shown = [...names.slice(0, MOST_LISTED), ...(names.length > MOST_LISTED ? ['…'] : [])];
    return names.length > 0 ? [`\n  ${id}: ${shown.join(', ')}`] : [];
  });
  return ` Load its pack with --pack, or choose one of these:${lines.join('')}`;
}

function adviceOn(library: Library, name: string): string {
  if (/\.lua$/i.test(name)) return ` To fly a script, name a mission too: sortie run duel --ai blue=${name}`;
  if (existsSync(name)) return ` To fly a pack, name one of its missions and add: --pack ${name}`;
  return (
    didYouMean(
      name,
      library.missions.map(({ id }) => id),
    ) || listOf(library)
  );
}

/** The mission of this name, even if its file was rejected. */
export function missionNamed(library: Library, name: string): MissionEntry {
  const entry = library.findMission(name);
  if (entry) return entry;
  throw new UnusableInput(`There is no mission "${name}".${adviceOn(library, name)}`);
}
