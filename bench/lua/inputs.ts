// What `ace` was given on each tick of a real fight, and its source with the rest of the API written in Lua.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listOf, type LuaTable } from '../../src/lua';
import { contactTable, stateTable } from '../../src/script/bindings/tables';

import { scenario } from '../../test/scenario';

/** The tables are made afresh by each call, as they are in flight. */
export interface TickInput {
  state(): LuaTable;
  contacts(): LuaTable;
  groundM: number;
}

export function recordInputs(seconds: number): TickInput[] {
  const inputs: TickInput[] = [];
  scenario({ mission: 'duel', strict: true }).fly(seconds, (world) => {
    const [live] = world.entities;
    const { tick } = world;
    const entity = {
      ...live,
      ...structuredClone({ position: live.position, velocity: live.velocity, orientation: live.orientation }),
    };
    const contacts = structuredClone(live.sensing!.contacts);
    inputs.push({
      state: () => stateTable(entity, world, false),
      contacts: () => listOf(contacts.map((contact) => contactTable(contact, tick))),
      groundM: live.motion!.groundElevationM,
    });
  });
  return inputs;
}

const API = `
guidance = { ground_elevation = ground_elevation }
local function radius(pos)
  local x, y, z = pos.x, pos.y + 6371000, pos.z
  return math.sqrt(x * x + y * y + z * z)
end
function guidance.altitude(pos) return radius(pos) - 6371000 end
function guidance.body_forward(q)
  return { x = 1 - 2 * (q.y * q.y + q.z * q.z), y = 2 * (q.x * q.y + q.w * q.z), z = 2 * (q.x * q.z - q.w * q.y) }
end
local function bearing(x, y, z, pos)
  local r, ring = radius(pos), math.sqrt(pos.x * pos.x + pos.z * pos.z)
  local east = (x * pos.z - z * pos.x) / ring
  return math.atan(east, (y * ring - (x * pos.x + z * pos.z) / ring * (pos.y + 6371000)) / r)
end
function guidance.heading_error(quat, pos, target)
  local nose = guidance.body_forward(quat)
  local off = bearing(target.x - pos.x, target.y - pos.y, target.z - pos.z, pos) - bearing(nose.x, nose.y, nose.z, pos)
  return (off + math.pi) % (2 * math.pi) - math.pi
end
local modules = {}
function require(name) return modules[name]() end
`;

/** One chunk that defines `compute_control`. It expects the globals `detected_contacts` and `ground_elevation`. */
export function aceSource(): string {
  const folder = join(import.meta.dirname, '../../packs/starter/ai');
  const modules = readdirSync(folder)
    .filter((file) => file.endsWith('.lua'))
    .map(
      (file) =>
        `modules['${file.replace('.lua', '')}'] = function(...) ${readFileSync(join(folder, file), 'utf8')}\nend\n`,
    );
  return `${API}${modules.join('')}require('ace')\n`;
}

/** The mean time of a call, and the sum of the elevator's travel, by which the interpreters check one another. */
export interface Timing {
  microseconds: number;
  elevatorSum: number;
}
