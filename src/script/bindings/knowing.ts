import { listOf, recordOf } from '../../lua';
import { envelopeOf, livingAt, missileWarnings, radarWarnings } from '../../sim';
import { KNOWING } from '../api/knowing';
import { bind } from './bind';
import { ENTITY_COST } from './costs';
import { vectorTable, velocityTable } from './tables';

const STORE = recordOf({
  station: 'integer',
  weapon: 'string',
  type: 'string',
  rounds: 'integer',
  selected: 'boolean',
});
const ENVELOPE = recordOf({
  guidance: 'string',
  category: 'string',
  min_range: 'float',
  max_range: 'float',
  half_angle: 'float',
  needs_lock: 'boolean',
  speed: 'float',
  blast_radius: 'float',
});
const RADAR_WARNING = recordOf({ idx: 'integer', pos: 'value', level: 'string', faction: 'integer' });
const MISSILE_WARNING = recordOf({ idx: 'integer', pos: 'value', vel: 'value', guidance: 'string' });

export const knowing = bind(KNOWING, {
  index: ({ host }) => host.self.index,
  name: ({ host }, index) => livingAt(host.world, index ?? host.self.index)?.name ?? null,
  stores(call) {
    const { armament } = call.host.self;
    if (!armament) return listOf([]);
    const { stations, pilot } = armament;
    call.charge(ENTITY_COST * pilot.stations.length);
    return listOf(
      pilot.stations.flatMap((number) => {
        const { weapon, rounds } = stations[number];
        return weapon ? [STORE(number, weapon.id, weapon.type, rounds, number === pilot.selected)] : [];
      }),
    );
  },
  envelope({ host }, number) {
    const weapon = host.self.armament?.stations[number]?.weapon;
    if (!weapon) return null;
    const { minRangeM, maxRangeM, halfAngle, needsLock } = envelopeOf(weapon);
    const guidance = weapon.seeker?.type ?? 'unguided';
    return ENVELOPE(
      guidance,
      weapon.category,
      minRangeM,
      maxRangeM,
      halfAngle,
      needsLock,
      weapon.maxSpeedMps,
      weapon.blastRadiusM,
    );
  },
  decoys: ({ host: { self } }): [number, number] => [self.armament?.chaff ?? 0, self.armament?.flares ?? 0],
  radar_warnings(call) {
    const { self, world } = call.host;
    call.charge(ENTITY_COST * (self.sensing?.threats.size ?? 0));
    return listOf(
      radarWarnings(world, self).map(({ index, position, level, faction }) =>
        RADAR_WARNING(index, vectorTable(position), level, faction),
      ),
    );
  },
  missile_warnings(call) {
    const { self, world } = call.host;
    call.charge(ENTITY_COST * (self.sensing?.threats.size ?? 0));
    return listOf(
      missileWarnings(world, self).map(({ index, position, velocity, seeker }) =>
        MISSILE_WARNING(index, vectorTable(position), velocityTable(velocity), seeker),
      ),
    );
  },
});
