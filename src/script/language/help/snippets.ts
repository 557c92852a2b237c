/** In the snippet syntax of TextMate, which editors share. */
export interface Snippet {
  label: string;
  detail: string;
  body: string;
}

/** Offered wherever a statement can start. */
export const SNIPPETS: readonly Snippet[] = [
  {
    label: 'compute_control',
    detail: 'the entry point, called on every tick',
    body: '---@param state State\n---@return Controls\nfunction compute_control(state, tick, dt)\n\t$0\n\treturn { throttle = 0.8 }\nend',
  },
  {
    label: 'ai_main',
    detail: 'the entry point, as a coroutine',
    body: '---@param state State\nfunction ai_main(state)\n\twhile true do\n\t\t$0\n\t\tstate = coroutine.yield({ throttle = 0.8 })\n\tend\nend',
  },
  {
    label: 'for contacts',
    detail: 'each enemy that the pilot has noticed',
    body: 'for _, contact in ipairs(detected_contacts()) do\n\tif contact.reacted and contact.faction ~= 0 and contact.faction ~= state.faction then\n\t\t$0\n\tend\nend',
  },
  {
    label: 'return steering',
    detail: 'turn to a point and hold an altitude',
    body:
      'local turn = guidance.heading_error(state.quat, state.pos, ${1:target})\nreturn {\n' +
      '\taileron = guidance.turn_aileron(state.quat, state.pos, turn),\n' +
      '\trudder = guidance.rudder_to_coordinate(guidance.sideslip(state.quat, state.vel)),\n' +
      '\televator = guidance.elevator_for_altitude_hold(state.quat, state.pos, state.vel, ${2:3000}, nil, 0.4),\n' +
      '\tthrottle = ${3:0.8},\n}',
  },
  { label: 'timer', detail: 'do something later', body: 'world.timer(${1:10}, function()\n\t$0\nend)' },
  {
    label: 'on_trigger',
    detail: 'do something when a condition first holds',
    body: 'world.on_trigger(function()\n\treturn ${1:true}\nend, function()\n\t$0\nend)',
  },
  {
    label: 'local require',
    detail: 'load a module',
    body: 'local ${1:autopilot} = require("${1:autopilot}")',
  },
  { label: 'local function', detail: 'a function', body: 'local function ${1:name}($2)\n\t$0\nend' },
  {
    label: 'for ipairs',
    detail: 'each element of a list',
    body: 'for ${1:_}, ${2:item} in ipairs(${3:list}) do\n\t$0\nend',
  },
  {
    label: 'for pairs',
    detail: 'each field of a table',
    body: 'for ${1:key}, ${2:value} in pairs(${3:fields}) do\n\t$0\nend',
  },
  { label: 'for range', detail: 'count', body: 'for ${1:i} = ${2:1}, ${3:10} do\n\t$0\nend' },
  { label: 'if then', detail: 'a condition', body: 'if ${1:true} then\n\t$0\nend' },
  { label: 'while do', detail: 'a loop', body: 'while ${1:true} do\n\t$0\nend' },
];
