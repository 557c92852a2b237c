// Everything that the palette can find: the features' commands and panels, each switch of the page, missions and files.
import { Code, FileCode2, PanelBottom, Plane, SlidersHorizontal, Video } from 'lucide-react';
import { app } from '../common/app';
import { paneCommands } from '../common/pane-commands';
import { isCraft } from '../state/recording';
import { fileName } from '../state/storage/workspace';
import type { Command } from '../ui/command';
import { showPalette } from './commands';
import { COMMANDS, PANELS } from './features';
import { settingCommands } from './run-settings';

export interface Entry extends Command {
  readonly kind: 'Command' | 'Panel' | 'View' | 'Setting' | 'Editor' | 'Entity' | 'Mission' | 'File';
  /** Which pack it is in, and by what name. */
  readonly detail?: string;
}

function entries(
  kind: Entry['kind'],
  icon: Command['icon'],
  commands: readonly Omit<Entry, 'kind'>[],
): Entry[] {
  return commands.map((command) => ({ kind, icon, ...command }));
}

export function allEntries(): Entry[] {
  const { packs, listed } = app.packs.get();
  const { edits } = app.files.get();
  const { recording } = app.playback;
  return [
    entries(
      'Command',
      undefined,
      COMMANDS.filter((command) => command !== showPalette),
    ),
    entries(
      'Panel',
      PanelBottom,
      PANELS.map(({ id, title, applies }) => ({
        name: title,
        obstacle: () => ((applies?.(recording) ?? true) ? null : 'This run has nothing for it.'),
        run: () => app.layout.showPanel(id),
      })),
    ),
    entries('View', Video, paneCommands.of('View')),
    entries('Setting', SlidersHorizontal, settingCommands()),
    entries('Editor', Code, paneCommands.of('Editor')),
    entries(
      'Entity',
      Plane,
      (app.playback.frame?.entities ?? [])
        .filter(({ info }) => isCraft(info))
        .map(({ info }) => ({
          name: `Select ${info.name}`,
          detail: `${info.typeName}, index ${info.index}`,
          run: () => app.selection.select(info.id),
        })),
    ),
    entries(
      'Mission',
      Plane,
      listed
        .flatMap((pack) => pack.missions)
        .map(({ name, title }) => ({
          name: title,
          detail: name,
          run: () => app.source.flyMission(name),
        })),
    ),
    entries(
      'File',
      FileCode2,
      packs.flatMap(({ id: pack, texts }) =>
        Object.keys({ ...texts, ...edits[pack] }).map((path) => ({
          name: fileName({ path }),
          detail: `${pack}/${path}`,
          run: () => app.files.reveal({ pack, path, line: 1 }, { focus: true }),
        })),
      ),
    ),
  ].flat();
}
