import type { CameraMode } from '../../stores/viewing';
import type { Camera } from './camera';
import { chase } from './chase';
import { cockpit } from './cockpit';
import { director } from './director';
import { map } from './map';
import { orbit } from './orbit';

export const CAMERA_BY_MODE: Readonly<Record<CameraMode, Camera>> = { chase, cockpit, orbit, map, director };
