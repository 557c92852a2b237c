// A probe is a small chunk, or just a list of expressions. The same driver runs it here and in the reference
// interpreter, and prints what it prints, returns or raises.
import { runPlain } from '../../src/lua';
import { referenceLua } from '../reference-lua';

const DRIVER = String.raw`
local write, tostring, select, pcall, load = print, tostring, select, pcall, load
local function escape(byte) return ('\\%d'):format(byte:byte()) end
local function line(lead, ...)
  local parts = {}
  for index = 1, select('#', ...) do
    local value = select(index, ...)
    local text = type(value) == 'string' and '"' .. value .. '"' or tostring(value):gsub(': 0x%x+$', '')
    parts[index] = text:gsub('[^ -~]', escape)
  end
  write(lead .. table.concat(parts, ', '))
end
local function report(ok, ...) line(ok and '  = ' or '  ! ', ...) end
function print(...) line('  > ', ...) end
function closer(name)
  return setmetatable({}, { __close = function(_, ...) print('close', name, ...) end })
end
local function probe(source)
  write((source:match('[ -~]*')))
  local chunk, problem = load('return ' .. source, '=probe')
  if not chunk then chunk, problem = load(source, '=probe') end
  if chunk then report(pcall(chunk)) else report(false, problem) end
end
`;

/** A probe starts at the left margin and goes on over any indented lines. */
export function parseProbes(text: string) {
  return text.split(/\n(?! )/).filter((probe) => probe && !probe.startsWith('--'));
}

function programOf(probes: string[]) {
  return DRIVER + probes.map((probe) => `probe[====[${probe}]====]\n`).join('');
}

/** So many share a state, and its budget. */
const PROBES_PER_STATE = 25;

export function probeSandbox(probes: string[]) {
  let output = '';
  for (let first = 0; first < probes.length; first += PROBES_PER_STATE) {
    const program = programOf(probes.slice(first, first + PROBES_PER_STATE));
    const error = runPlain(program, 'driver', (text) => (output += `${text}\n`));
    if (error) output += `${error.message}\n`;
  }
  return output;
}

export function probeReference(probes: string[]) {
  const program = Buffer.from(programOf(probes)).toString('latin1');
  return referenceLua.run('assert(load(io.read("a"), "=driver"))()', program);
}
