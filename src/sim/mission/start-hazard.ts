import type { Entity } from '../entity';
import { aircraftOf } from '../flight/aircraft';
import { massOf } from '../flight/airframe';
import { stallSpeedMps } from '../flight/trim';
import type { World } from '../world';

/** Why an aircraft cannot fly from where it starts. */
export interface StartHazard {
  readonly kind: 'buried' | 'slow';
  readonly text: string;
}

export function startHazard(self: Entity, world: World): StartHazard | null {
  const aircraft = aircraftOf(self);
  if (!aircraft) return null;
  const depthM = -world.stage.terrain.heightAbove(self.position);
  if (depthM > 1)
    return { kind: 'buried', text: `${self.name} starts ${Math.round(depthM)} m below the ground.` };
  if (aircraft.onGround) return null;
  const altitudeM = aircraft.groundElevationM + aircraft.heightM;
  const massKg = massOf(aircraft, self.armament?.massKg ?? 0);
  const stallMps = stallSpeedMps({
    model: aircraft.model,
    altitudeM,
    massKg,
    storesCd: 0,
    afterburner: false,
  });
  if (stallMps !== null && aircraft.airspeedMps >= stallMps) return null;
  const where = `at ${Math.round(altitudeM)} m and ${Math.round(massKg)} kg`;
  const shortfall =
    stallMps === null
      ? 'no speed gives it enough lift'
      : `${Math.round(aircraft.airspeedMps)} m/s, where it needs ${stallMps} m/s`;
  return { kind: 'slow', text: `${self.name} starts below stall speed: ${shortfall} ${where}.` };
}
