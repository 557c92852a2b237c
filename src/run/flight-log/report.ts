import type { WorldEvent } from '../../sim';
import { reportFrom, type RunReport } from '../live/report';
import { FIX, FIX_WIDTH, type FlightLog, LOGGED_CHANNELS, matchIn } from './flight-log';

const HP = FIX.channels + LOGGED_CHANNELS.indexOf('hp');

/** What can be said of a flight without flying it: it has no findings, and counts only the errors that were logged. */
export function reportOfFlightLog(
  { scene, trails, events, ticks, outcome }: FlightLog,
  hash: string,
  { rules, start }: Pick<RunReport, 'rules' | 'start'> = { rules: null, start: 0 },
): RunReport {
  const eventsOf = new Map<number | null, WorldEvent[]>(trails.map(({ info }) => [info.id, []]));
  for (const event of events) if ('entity' in event) eventsOf.get(event.entity)?.push(event);
  const members = trails
    .filter(({ info }) => info.category !== 'projectile' && info.category !== 'effect')
    .map(({ info, fixes }) => {
      const own = eventsOf.get(info.id)!;
      const death = own.find((event) => event.kind === 'death') ?? null;
      const hp = fixes[fixes.length - FIX_WIDTH + HP];
      return {
        id: info.id,
        name: info.name,
        type: info.type,
        side: scene.sides[info.faction] ?? `faction ${info.faction}`,
        craft: info.category === 'air_vehicle',
        referee: info.referee ?? false,
        hp: death && death.cause !== 'departed' ? 0 : Number.isNaN(hp) ? info.maxHp : hp,
        shots: own.filter(({ kind }) => kind === 'round' || kind === 'launch').length,
        wasShot: own.some((event) => event.kind === 'hit' && event.by !== null),
        faults: own.flatMap((event) =>
          event.kind === 'log' && event.level === 'error'
            ? [
                {
                  message: event.text,
                  source: event.source,
                  stack: event.stack ?? [],
                  firstTick: event.tick,
                  count: 1,
                  fatal: false,
                },
              ]
            : [],
        ),
        death,
      };
    });
  const names = new Map(trails.map(({ info }) => [info.id, info.name]));
  return reportFrom(
    {
      outcome,
      match: matchIn(events),
      ticks,
      hash,
      rules,
      start,
      findings: [],
      verdicts: [],
      droppedLogLines: 0,
    },
    members,
    { events, names },
  );
}
