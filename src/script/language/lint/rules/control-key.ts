import { CONTROLS } from '../../environment';
import { isEverRead, likelyName } from '../clues';
import { controlSettings } from '../controls';
import { type Rule, suggesting } from '../rule';

/** What people call the controls before they have read the list. */
const SYNONYMS = new Map(
  Object.entries({
    pitch: 'elevator',
    roll: 'aileron',
    yaw: 'rudder',
    thrust: 'throttle',
    fire: 'trigger',
    gun: 'trigger',
    gear: 'gear_down',
    airbrake: 'speedbrake',
    brake: 'speedbrake',
    station: 'weapon_station',
    weapon: 'weapon_station',
  }),
);

export const controlKey: Rule = {
  name: 'control-key',
  summary: 'A key of a control table that is no control.',
  *check(analysis) {
    for (const { key, certain } of controlSettings(analysis)) {
      if (CONTROLS.fields.has(key.name)) continue;
      const near = SYNONYMS.get(key.name) ?? likelyName(key.name, CONTROLS.fields.keys());
      if ((!near && !certain) || isEverRead(analysis, key.name)) continue;
      yield {
        ...suggesting(near, key, `'${key.name}' is not a control, so it is ignored.`),
        severity: 'warning',
      };
    }
  },
};
