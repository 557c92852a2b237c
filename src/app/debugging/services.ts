// What the worker does to look into a run. All of it but `revise` works on copies.
import {
  coverageOf,
  type Edit,
  findRun,
  type LineQuery,
  type Coverage,
  type LineResult,
  type ScriptTrace,
  type RunRecorder,
  traceTick,
  type WhyNot,
  whyNot,
} from '../../run';
import { work } from '../worker/jobs';
import type { Pacer } from '../worker/pacer';

export interface DebuggingServices {
  trace(entity: number, tick: number, variables: boolean): ScriptTrace | null;
  whyNot(tick: number, observer: number, target: number): WhyNot | null;
  findRun(query: LineQuery, port: MessagePort): Promise<LineResult>;
  coverage(entity: number, port: MessagePort): Promise<Coverage>;
  revise(tick: number, edits: readonly Edit[]): string[];
}

export function debuggingServices(flying: () => Pacer): DebuggingServices {
  const studio = (): RunRecorder => flying().studio;
  return {
    trace: (entity, tick, variables) => traceTick(studio(), entity, tick, variables),
    whyNot: (tick, observer, target) => whyNot(studio(), tick, observer, target),
    findRun: (query, port) => work(findRun(studio(), query), port),
    coverage: (entity, port) => work(coverageOf(studio(), entity), port),
    revise: (tick, edits) => flying().revise(tick, edits),
  };
}
