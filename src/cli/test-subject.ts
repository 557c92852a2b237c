// What the operand of `sortie test` names: a pack, one mission or a link.
import { existsSync } from 'node:fs';
import { didYouMean, type Library, type MissionEntry } from '../pack';
import { isLink, LINK_EXTENSION, openLink, type RunSpec, UnusableInput } from '../run';
import { readTextFile } from './file';
import { missionNamed } from './missions';
import type { PackList } from './packs';
import { printNotice, type Terminal } from './terminal';

/** What there is to test. */
export interface Subject {
  readonly library: Library;
  readonly missions: readonly MissionEntry[];
  /** A link's own run, which is flown in place of the one that the mission asks for. */
  readonly spec?: RunSpec;
}

/** `only` narrows a pack to some of its missions. */
export function subjectOf(
  target: string,
  packs: PackList,
  only: readonly string[],
  terminal: Terminal,
): Subject {
  const pasted = target.toLowerCase().endsWith(LINK_EXTENSION)
    ? readTextFile(target)
    : isLink(target) && target;
  if (pasted !== false) {
    const { library, spec, warnings } = openLink(pasted, packs.library());
    for (const warning of warnings) printNotice(terminal, `warning: ${warning}`);
    return { library, missions: [missionNamed(library, spec.mission)], spec };
  }
  const isFile = /\.ya?ml$/i.test(target);
  const isPath = !isFile && existsSync(target);
  const name = isPath ? packs.add(target).id : packs.mission(target);
  const library = packs.library();
  if (!isFile && library.pack(name)) {
    const chosen = only.map((id) => missionNamed(library, `${name}:${id}`));
    return {
      library,
      missions: only.length > 0 ? chosen : library.missions.filter(({ pack }) => pack === name),
    };
  }
  if (!library.findMission(name)) {
    const names = [...library.packs, ...library.missions].map(({ id }) => id);
    throw new UnusableInput(`There is no pack, mission or link "${target}".${didYouMean(target, names)}`);
  }
  return { library, missions: [missionNamed(library, name)] };
}
