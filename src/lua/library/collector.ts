// `collectgarbage`. The JavaScript engine does the collecting, so this only keeps the settings and reports the size.
import type { Call } from '../vm/call';
import { measure } from '../vm/memory';

const DEFAULTS = {
  running: 1,
  generational: 0,
  minormul: 20,
  majorminor: 50,
  minormajor: 68,
  pause: 250,
  stepmul: 200,
  stepsize: 9600,
};

type Setting = keyof typeof DEFAULTS;

const PARAMETERS = Object.keys(DEFAULTS).slice(2);

/** Changes a setting, unless the new value is negative, and gives what it was. */
function exchange(call: Call, setting: Setting, value: number): number {
  const universe = call.thread.l_G;
  const old = universe.collector[setting] ?? DEFAULTS[setting];
  if (value >= 0) universe.collector = { ...universe.collector, [setting]: value };
  return old;
}

export function collectgarbage(call: Call): void {
  const option = call.optionalString(1, 'collect');
  switch (option) {
    case 'collect':
      return call.pushInteger(0);
    case 'count': {
      const { bytes, slots } = measure(call.thread.l_G);
      call.charge(slots);
      return call.pushFloat(bytes / 1024);
    }
    case 'step':
      return call.pushBoolean(true);
    case 'isrunning':
      return call.pushBoolean(exchange(call, 'running', -1) === 1);
    case 'stop':
    case 'restart':
      exchange(call, 'running', Number(option === 'restart'));
      return call.pushInteger(0);
    case 'incremental':
    case 'generational':
      return call.push(
        exchange(call, 'generational', Number(option === 'generational')) ? 'generational' : 'incremental',
      );
    case 'param': {
      const name = call.string(2);
      if (!PARAMETERS.includes(name)) call.argumentError(2, `invalid option '${name}'`);
      return call.pushInteger(exchange(call, name as Setting, Math.min(call.optionalInteger(3, -1), 1e9)));
    }
    default:
      call.argumentError(1, `invalid option '${option}'`);
  }
}
