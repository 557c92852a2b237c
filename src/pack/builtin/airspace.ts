import { type Geodetic, radians } from '../../math';
import type { AirportDef, EscalationDef, PolicyDef } from '../defs';

/** What `anchor: home` means, and where the built-in airfield stands. */
export const HOME: Geodetic = Object.freeze({ latDeg: 36.24917, lonDeg: -114.99611, altitudeM: 569.6 });

export const BUILTIN_AIRFIELD = Object.freeze<AirportDef>({
  id: 'builtin:airfield',
  name: 'Sandbox Airfield',
  latDeg: HOME.latDeg,
  lonDeg: HOME.lonDeg,
  elevationM: HOME.altitudeM,
  acceptsLandings: true,
  faction: 'neutral',
  runways: [{ headingRad: radians(90), lengthM: 2500, widthM: 45, surface: 'asphalt' }],
});

/** With no cooldown, an intruder is never forgotten. */
function row(
  warningDwellS: number,
  interceptDwellS: number,
  hostileDwellS: number,
  cooldownS = 0,
): EscalationDef {
  return {
    warningDwellS,
    interceptDwellS,
    hostileDwellS,
    complianceReset: cooldownS > 0,
    complianceCooldownS: cooldownS,
  };
}

export const DEFAULT_POLICY: PolicyDef = Object.freeze({
  id: 'builtin:default',
  name: 'Default policy',
  escalation: {
    peacetime: row(45, 90, 180, 300),
    elevated: row(20, 45, 90, 180),
    conflict: row(5, 15, 60),
    war_state: row(0, 0, 0),
  },
});
