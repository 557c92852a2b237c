// Fights that a referee decides, between the scripts of whole sides.
import { expect, it } from 'vitest';
import { stage } from '../../../test/scenario';
import { flyFight } from './fight';
import { ladderTournament } from './ladder';
import { withContestant } from './teams';
import { paramsOf, teamsOf } from './survey';

/** It spawns a craft for each side, takes blue's away, and gives each side the number that its craft reported. */
const REFEREE = `local scores, craft = {}, {}
  function compute_control(_, tick)
    for faction, side in ipairs(tick == 0 and { "blue", "red" } or {}) do
      craft[side] = sortie.spawn({ type = "builtin:debug-entity", side = side, pos = sortie.place(0, 3000, 900 * faction), ai = "lua player" })
    end
    for _, message in ipairs(sortie.receive()) do scores[message.faction == 1 and "blue" or "red"] = message.data end
    if tick == 5 then world.despawn(craft.blue) end
    if tick == 10 then sortie.declare_winner(scores.blue ~= scores.red and (scores.blue > scores.red and "blue" or "red") or nil, scores) end
    return {}
  end`;
const player = (effort) =>
  `local effort = sortie.param("effort", ${effort}, 0, 9) function compute_control() sortie.send("score", effort, 0) return {} end`;

const { library, spec } = stage({
  objects: [{ type: 'tasks:referee', start: 'ground', lua: REFEREE }],
  files: {
    'ai/player.lua': player(1),
    'ai/keen.lua': player(2),
    'ai/faulty.lua': `${player(9)} world.timer(0, error)`,
  },
});
const teams = teamsOf(library, spec.mission);
const between = (...two) =>
  two.reduce((so, own, team) => withContestant(so, teams[team], { name: '', ...own }), spec);

it.each([
  [
    { line: 'keen' },
    { line: 'player' },
    { winner: 0, end: 'match', scores: [2, 1], deaths: [['removed'], []] },
  ],
  [
    { line: 'player' },
    { line: 'player', params: { effort: 4 } },
    { winner: 1, end: 'match', scores: [1, 4] },
  ],
  [{ line: 'player' }, { line: 'player' }, { winner: null, end: 'match' }],
  [{ line: 'faulty' }, { line: 'player' }, { winner: 1, end: 'error' }],
])('%j against %j', (blue, red, result) => {
  expect(flyFight(library, between(blue, red), teams)).toMatchObject(result);
});

it("finds the parameters of a side's script, to tune", () => {
  const sample = { spec: between({ line: 'keen' }, { line: 'keen' }), objects: teams[0] };
  expect(paramsOf(library, { sample })).toMatchObject([{ name: 'effort', initial: 2 }]);
});

it('has no ladder', () => {
  expect(() => ladderTournament(spec, teams, { name: '', line: 'keen' }, 2)).toThrow('Name an opponent');
});
