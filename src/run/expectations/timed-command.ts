// A console command that a case gives in flight. It is an expectation too, or a misspelt one would pass unseen.
import { type Check, fail, moment, pass, type Ruling, whenOver } from './expectation';

export interface TimedCommand {
  /** It is given just before this tick. */
  readonly tick: number;
  readonly line: string;
}

export function carriedOut({ tick, line }: TimedCommand): Check<{ ruling: Ruling | null }> {
  const echo = `> ${line}\n`;
  return {
    wording: `At ${moment(tick)}: ${line}`,
    remember: () => ({ ruling: null }),
    hear(memory, event) {
      if (
        event.kind !== 'log' ||
        event.entity !== null ||
        event.tick !== tick ||
        !event.text.startsWith(echo)
      )
        return;
      const reply = event.text.slice(echo.length);
      memory.ruling ??= event.level === 'warn' ? fail(reply, { tick }) : pass(reply, { tick });
    },
    rule: (standing, { ruling }) =>
      ruling ?? whenOver(standing, fail(`The run ended at ${moment(standing.ticks)}, before it was given.`)),
  };
}
