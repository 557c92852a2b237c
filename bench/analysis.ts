import { lower } from '../src/lua/syntax/lower';
import { createLibrary, filesFrom, loosePack } from '../src/pack';
import { LanguageService } from '../src/script/language';
import { bestMs, type Measure } from './measure';

/** Twenty lines of an ordinary pilot, with annotations, calls of the API and a call of the task before. */
function task(number: number): string {
  return `--- Chases the nearest enemy.
---@param state State
---@return Controls
function tasks.chase${number}(state, limit)
  local best, best_range = nil, limit or math.huge
  for _, contact in ipairs(detected_contacts()) do
    local dx, dz = contact.pos.x - state.pos.x, contact.pos.z - state.pos.z
    local range = math.sqrt(dx * dx + dz * dz)
    if contact.reacted and contact.faction ~= state.faction and range < best_range then
      best, best_range = contact, range
    end
  end
  if not best or best.state == "coasting" then
    return tasks.chase${Math.max(0, number - 1)}(state, ${number} * 100)
  end
  local turn = guidance.heading_error(state.quat, state.pos, best.pos)
  local pull = guidance.elevator_for_altitude_hold(state.quat, state.pos, state.vel, 3000, nil, 0.4)
  return { aileron = guidance.turn_aileron(state.quat, state.pos, turn), elevator = pull, throttle = 1 }
end
`;
}

function script(lines: number): string {
  const tasks = Array.from({ length: lines / 20 }, (_, number) => task(number));
  return `local tasks = {}\n${tasks.join('\n')}\nfunction compute_control(state) return tasks.chase1(state) end\n`;
}

/** From the text to its problems, with nothing kept from one try to the next: parse, scopes, types and all rules. */
function analysisMs(text: string, times: number): number {
  const library = createLibrary([loosePack('bench', filesFrom({ 'pilot.lua': text }))]);
  const lint = () => new LanguageService(() => library).lint({ pack: 'bench', path: 'pilot.lua', text });
  if (lint().length > 0) throw new Error('The script should be clean, so that no rule stops early.');
  return bestMs(7, () => Array.from({ length: times }, lint)) / times;
}

export const measure: Measure = () => {
  const [short, long] = [script(2000), script(20_000)];
  // Ten runs of the short script make as much garbage as one of the long, so both pay for collecting it.
  const shortMs = analysisMs(short, 10);
  const longMs = analysisMs(long, 1);
  return [
    { name: 'analysing and linting 2,000 lines', value: shortMs, unit: 'ms', atMost: 50 },
    { name: 'ten times the text', value: longMs / shortMs, unit: '× the time', atMost: 12 },
    { name: 'parsing and lowering 2,000 lines', value: bestMs(7, () => lower(short)), unit: 'ms' },
  ];
};
