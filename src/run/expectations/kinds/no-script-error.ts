import { fail, kind, pass, whenOver } from '../expectation';
import { names } from '../who';

export const noScriptError = kind({
  key: 'no_script_error',
  shape: { no_script_error: names },
  read({ no_script_error: [first, ...rest] }, entry) {
    const who = first === 'any' && rest.length === 0 ? null : entry.who('no_script_error');
    return {
      wording: `No script error${who ? ` in ${who.wording}` : ''}`,
      rule(standing) {
        const members = who?.among(standing.members) ?? standing.members;
        const [earliest] = members
          .flatMap(({ id, name, faults }) =>
            faults.map(({ message, firstTick }) => ({ id, name, message, firstTick })),
          )
          .sort((a, b) => a.firstTick - b.firstTick);
        if (earliest)
          return fail(`${earliest.name}: ${earliest.message}`, {
            tick: earliest.firstTick,
            entity: earliest.id,
          });
        // A script that does not exist raises nothing.
        const absent = standing.findings.find(
          ({ kind, entity }) => kind === 'dead-controller' && members.some(({ id }) => id === entity),
        );
        if (absent) return fail(absent.text, { tick: absent.tick, entity: absent.entity });
        return whenOver(standing, pass('There was none.'));
      },
    };
  },
});
