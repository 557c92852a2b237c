import { Download, Ellipsis, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { showDocs, showPalette, showShortcuts } from '../commands/help';
import { showGallery, showLessons } from '../commands/learning';
import { switchTheme, theatre } from '../commands/looking';
import { openFiles, openFolder } from '../commands/opening';
import { saveReplay, saveTacview } from '../commands/recordings';
import { newPack, share } from '../commands/workspace';
import { nextSeed, repeat, run } from '../common/commands';
import { FeedbackBadges } from '../features/feedback';
import { editScene, newScene, useSceneMode } from '../features/map-editor';
import { flyMission, flyWith, useFlight } from '../flight/flight';
import { usePlan } from '../flight/plan';
import { unflownFiles } from '../flight/revisions';
import { useOpened } from '../replays/opened';
import { useFiles } from '../stores/files';
import { useLayout } from '../stores/layout';
import { usePacks } from '../stores/packs';
import { Button, CommandButton } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { NumberField } from '../ui/NumberField';
import kit from '../ui/kit.module.css';
import styles from './Header.module.css';
import { RunSettings } from './RunSettings';

const MAX_SEED = 0xffff_ffff;

export function Header(): ReactNode {
  const seed = usePlan((plan) => plan.seed);
  const strict = usePlan((plan) => plan.strict);
  const editingScene = useSceneMode((mode) => mode.editing);
  const inTheatre = useLayout((layout) => layout.theatre);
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
            onCommit={(seed) => flyWith({ seed })}
          />
        </label>
        <CommandButton command={nextSeed} />
        <label
          className={kit.check}
          title="Take away Sortie’s extensions, so that a script runs as it does in the game"
        >
          <input
            type="checkbox"
            checked={strict}
            onChange={({ target }) => flyWith({ strict: target.checked })}
          />
          Strict
        </label>
        <RunSettings />
        <CommandButton command={editScene} pressed={editingScene}>
          Scene
        </CommandButton>
      </div>
      <div className={styles.spacer} />
      <div className={styles.wide}>
        <FeedbackBadges />
        <Menu
          trigger={<Button icon={FolderOpen}>Open</Button>}
          commands={[openFolder, openFiles, newPack, newScene]}
        />
        <CommandButton command={share}>Share</CommandButton>
        <Menu
          trigger={<Button icon={Download} label="Save the run" />}
          commands={[saveReplay, saveTacview]}
        />
        <CommandButton command={showLessons}>Lessons</CommandButton>
        <CommandButton command={showDocs}>Docs</CommandButton>
        <CommandButton command={theatre} pressed={inTheatre} />
      </div>
      <Menu
        trigger={<Button icon={Ellipsis} label="More" />}
        commands={[repeat, openFiles, share, switchTheme, showDocs, showPalette, showShortcuts]}
      />
    </header>
  );
}

function RunButton(): ReactNode {
  const { starting } = useFlight();
  const edited = useFiles(() => unflownFiles().length > 0);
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
  const mission = usePlan((plan) => plan.mission);
  const packs = usePacks((state) => state.packs).filter(({ missions }) => missions.length > 0);
  const opened = useOpened(({ file }) => file?.name);
  const listed = packs.some(({ missions }) => missions.some(({ name }) => name === mission));
  return (
    <select
      className={`${kit.field} ${styles.mission}`}
      aria-label="Mission"
      value={opened === undefined ? mission : ''}
      onChange={({ target }) => flyMission(target.value)}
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
