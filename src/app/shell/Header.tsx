import { Download, Ellipsis, FolderOpen, SlidersHorizontal } from 'lucide-react';
import { type ComponentProps, lazy, type ReactNode, Suspense } from 'react';
import type { RuleSetName } from '../../pack/defs/mission';
import { MAX_START } from '../../run/spec';
import { app } from '../common/app';
import { nextSeed, repeat, run } from '../common/commands';
import { useRecorded, useStore } from '../common/hooks';
import { SoundButton } from '../features/feedback';
import { newPack, openFiles, openFolder, showSavedWork } from '../features/files/commands';
import { showGallery } from '../features/gallery';
import { showLessons } from '../features/lessons';
import { editScene, mapMode, newScene } from '../features/map-editor';
import { saveReplay, saveTacview, share } from '../features/sharing';
import { Button, CommandButton } from '../ui/Button';
import { lazily } from '../ui/Guard';
import { NumberField } from '../ui/NumberField';
import kit from '../ui/kit.module.css';
import styles from './Header.module.css';
import { fillPage, showDocs, showPalette, showShortcuts, switchTheme } from './commands';

const LoadedMenu = lazy(async () => ({ default: (await import('../ui/Menu')).Menu }));
const SettingsFlyout = lazily(() => import('./SettingsFlyout'), 'SettingsFlyout');

/** The first paint has its button, and does not wait for the code that opens it. */
function Menu(props: ComponentProps<typeof LoadedMenu>): ReactNode {
  return (
    <Suspense fallback={props.trigger}>
      <LoadedMenu {...props} />
    </Suspense>
  );
}

const MAX_SEED = 0xffff_ffff;

export function Header(): ReactNode {
  const seed = useStore(app.settings, (settings) => settings.seed);
  const start = useStore(app.settings, (settings) => settings.start);
  const editingScene = useStore(mapMode, (mode) => mode.editing);
  const viewOnly = useStore(app.layout, (layout) => layout.viewOnly);
  return (
    <header className={styles.header}>
      <h1 className={styles.brand}>
        <img src="./icon.svg" alt="" width={22} height={22} />
        Sortie
      </h1>
      <MissionPicker />
      <CommandButton command={showGallery} />
      <RunButton />
      <div className={styles.wide}>
        <label className={kit.check}>
          Seed
          <NumberField
            className={styles.seed}
            value={seed}
            min={0}
            max={MAX_SEED}
            whole
            onCommit={(seed) => app.run.flyWith({ seed })}
          />
        </label>
        <CommandButton command={nextSeed} />
        <label
          className={kit.check}
          title="0 is the mission as written. Any other varies where the aircraft begin"
        >
          Start
          <NumberField
            className={styles.seed}
            value={start}
            min={0}
            max={MAX_START}
            whole
            onCommit={(start) => app.run.flyWith({ start })}
          />
        </label>
        <RuleSetChoice />
        <Suspense fallback={<Button icon={SlidersHorizontal}>Settings</Button>}>
          <SettingsFlyout />
        </Suspense>
        <CommandButton command={editScene} pressed={editingScene}>
          Scene
        </CommandButton>
      </div>
      <div className={styles.spacer} />
      <div className={styles.wide}>
        <SoundButton />
        <Menu
          trigger={
            <Button icon={FolderOpen} label="Open a pack, a file or a replay" className={styles.minor}>
              Open
            </Button>
          }
          commands={[openFolder, openFiles, newPack, newScene, showSavedWork]}
        />
        <CommandButton command={share}>Share</CommandButton>
        <Menu
          trigger={<Button icon={Download} label="Save the run" />}
          commands={[saveReplay, saveTacview]}
        />
        <CommandButton command={showLessons}>Lessons</CommandButton>
        <CommandButton command={showDocs} className={styles.minor}>
          Docs
        </CommandButton>
        <CommandButton command={fillPage} pressed={viewOnly} />
      </div>
      <Menu
        trigger={<Button icon={Ellipsis} label="More" />}
        commands={[repeat, openFiles, share, switchTheme, showDocs, showPalette, showShortcuts]}
      />
    </header>
  );
}

function RunButton(): ReactNode {
  const { starting } = useStore(app.run);
  const edited = useStore(app.files, () => app.run.unflownFiles().length > 0);
  return (
    <CommandButton
      command={run}
      primary
      aria-busy={starting}
      className={styles.run}
      data-edited={edited || undefined}
    >
      Run
    </CommandButton>
  );
}

function MissionPicker(): ReactNode {
  const mission = useStore(app.settings, (settings) => settings.mission);
  const packs = useStore(app.packs, (state) => state.listed).filter(({ missions }) => missions.length > 0);
  const replay = useStore(app.source, ({ current }) =>
    current?.kind === 'replay' ? current.name : undefined,
  );
  const opened = useStore(app.run, ({ track }) => track) ?? replay;
  const listed = packs.some(({ missions }) => missions.some(({ name }) => name === mission));
  return (
    <select
      className={`${kit.field} ${styles.mission}`}
      aria-label="Mission"
      value={opened === undefined ? mission : ''}
      onChange={({ target }) => app.source.flyMission(target.value)}
    >
      {opened !== undefined && <option value="">{opened}</option>}
      {opened === undefined && !listed && <option value={mission}>{mission.split(':').at(-1)}</option>}
      {packs.map((pack) => (
        <optgroup key={pack.id} label={pack.name}>
          {pack.missions.map(({ name, id, title }) => (
            <option key={name} value={name}>
              {title.toLowerCase() === id ? id : `${id} · ${title}`}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

/** Shows the rule set that the run has, whether that was chosen here or left to its pack. */
function RuleSetChoice(): ReactNode {
  const chosen = useStore(app.settings, ({ rules }) => rules);
  const flown = useRecorded((recording) => recording?.status.rules);
  return (
    <select
      className={kit.field}
      aria-label="Rules"
      title="The rules that the game’s engine follows, or those that its documentation gives"
      value={chosen ?? flown ?? 'published'}
      onChange={({ target }) => app.run.flyWith({ rules: target.value as RuleSetName })}
    >
      <option value="game">Game</option>
      <option value="published">Published</option>
    </select>
  );
}
