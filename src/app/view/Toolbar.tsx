import {
  Clapperboard,
  Crosshair,
  Layers,
  type LucideIcon,
  Map,
  Navigation2,
  Orbit,
  Undo2,
} from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { app } from '../common/app';
import { useStore } from '../common/hooks';
import { paneCommands } from '../common/pane-commands';
import { type CameraMode, CAMERAS } from '../state/screen';
import { Button } from '../ui/Button';
import { Flyout } from '../ui/Menu';
import { css } from '../ui/colour';
import type { Command } from '../ui/command';
import { CAMERA_BY_MODE } from './cameras';
import styles from './cards/cards.module.css';
import { resetCamera } from './gestures';
import { OVERLAYS, shownOverlays } from './overlays';
import type { Key } from './overlays/overlay';
import { GLYPH_PATHS } from './sketch/marks';

function Sample({ sample, colour, dashed }: Key): ReactNode {
  const path = { ...GLYPH_PATHS, line: 'M-1.7 0H1.7', dashed: 'M-1.7 0H1.7', area: 'M-1.5-.8H1.5V.8H-1.5Z' }[
    sample
  ];
  return (
    <svg width={20} height={14} viewBox="-2.2 -1.54 4.4 3.08" aria-hidden>
      <path
        d={path}
        stroke={css(colour)}
        strokeWidth={0.28}
        strokeDasharray={dashed || sample === 'dashed' ? '0.7 0.5' : undefined}
        fill={css(colour)}
        fillOpacity={sample === 'area' ? 0.5 : 0}
      />
    </svg>
  );
}

/** Each overlay's switch, with its legend. */
function OverlayMenu(): ReactNode {
  const shown = shownOverlays(useStore(app.viewing, ({ overlays }) => overlays));
  return (
    <ul className={styles.menu}>
      {OVERLAYS.map((overlay) => (
        <li key={overlay.id}>
          <label>
            <input
              type="checkbox"
              checked={shown.includes(overlay)}
              onChange={({ target }) => app.viewing.setOverlay(overlay.id, target.checked)}
            />
            {overlay.name}
          </label>
          <p>{overlay.about}</p>
          <ul className={styles.keys}>
            {overlay.legend.map((key) => (
              <li key={key.text}>
                <Sample {...key} />
                {key.text}
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}

const ICONS: Readonly<Record<CameraMode, LucideIcon>> = {
  chase: Navigation2,
  cockpit: Crosshair,
  orbit: Orbit,
  map: Map,
  director: Clapperboard,
};

function viewCommands(): Command[] {
  const shown = shownOverlays(app.viewing.get().overlays);
  return [
    ...CAMERAS.map((mode) => ({
      name: `${CAMERA_BY_MODE[mode].name} camera`,
      icon: ICONS[mode],
      run: () => app.viewing.setCamera(mode),
    })),
    { name: 'Reset the camera', icon: Undo2, run: resetCamera },
    ...OVERLAYS.map((overlay) => ({
      name: `${overlay.name}: ${shown.includes(overlay) ? 'hide' : 'show'} the overlay`,
      icon: Layers,
      run: () => app.viewing.setOverlay(overlay.id, !shown.includes(overlay)),
    })),
  ];
}

/** Without a picture there is no camera to choose. */
export function Toolbar({ hasPicture }: { hasPicture: boolean }): ReactNode {
  useEffect(() => paneCommands.offer('View', viewCommands), []);
  const camera = useStore(app.viewing, (viewing) => viewing.camera);
  const moved = useStore(app.viewing, ({ pose }) => pose !== null);
  return (
    <div className={`${styles.card} ${styles.toolbar}`} role="group" aria-label="Camera and overlays">
      <Flyout label="Overlays" side="right" trigger={<Button icon={Layers} label="Overlays and legend" />}>
        <OverlayMenu />
      </Flyout>
      {hasPicture && <hr />}
      {hasPicture &&
        CAMERAS.map((mode) => {
          const { name, hint } = CAMERA_BY_MODE[mode];
          return (
            <Button
              key={mode}
              icon={ICONS[mode]}
              label={`${name} camera`}
              title={`${name}: ${hint}`}
              pressed={mode === camera}
              onClick={() => app.viewing.setCamera(mode)}
            />
          );
        })}
      {hasPicture && moved && (
        <Button icon={Undo2} label="Reset the camera" shortcut="double-click" onClick={resetCamera} />
      )}
    </div>
  );
}
