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
import type { ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { Flyout } from '../../kit/Flyout';
import { type CameraMode, CAMERAS, setCamera, useViewing } from '../../stores/viewing';
import { CAMERA_BY_MODE } from '../cameras';
import { resetCamera } from '../gestures';
import styles from './cards.module.css';
import { OverlayMenu } from './OverlayMenu';

const ICONS: Readonly<Record<CameraMode, LucideIcon>> = {
  chase: Navigation2,
  cockpit: Crosshair,
  orbit: Orbit,
  map: Map,
  director: Clapperboard,
};

export function Toolbar(): ReactNode {
  const camera = useViewing((viewing) => viewing.camera);
  const moved = useViewing(({ pose }) => pose !== null);
  return (
    <div className={`${styles.card} ${styles.toolbar}`} role="group" aria-label="Camera and overlays">
      <Flyout label="Overlays" side="right" trigger={<Button icon={Layers} label="Overlays and legend" />}>
        <OverlayMenu />
      </Flyout>
      <hr />
      {CAMERAS.map((mode) => {
        const { name, hint } = CAMERA_BY_MODE[mode];
        return (
          <Button
            key={mode}
            icon={ICONS[mode]}
            label={`${name} camera`}
            title={`${name}: ${hint}`}
            pressed={mode === camera}
            onClick={() => setCamera(mode)}
          />
        );
      })}
      {moved && (
        <Button icon={Undo2} label="Reset the camera" shortcut="double-click" onClick={resetCamera} />
      )}
    </div>
  );
}
