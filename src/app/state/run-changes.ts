// Changes to the run on show: inputs, sliders, controllers and edits. Most keep the flight as it was, as the ghost.
import type { Change, Edit, EntityInfo, Param, RunInput } from '../../run';
import type { AppState } from './index';
import type { Departure } from './run';
import { settingsOf } from './settings';
import { clock } from './wording';

export interface RunChanges {
  /** The tick whose decisions an input is the first to change: the playhead's, unless it is already past. */
  inputTick(): number;
  /** Changes the run in mid-flight. The recorded future is discarded and flown anew. */
  send(change: Change, tick?: number): Promise<void>;
  /** Applies from the playhead on, and later runs of the mission start with it. */
  setParam(param: Param, value: number): Promise<void>;
  /** Hands an entity to the controller of an `ai:` line, from the playhead on and in later runs. */
  setController(entity: EntityInfo, line: string): Promise<void>;
  /** Gives an object back to the controller that its mission names. */
  restoreController(entity: EntityInfo): Promise<void>;
  /** Flies the page's settings and the editor's text from the start. */
  flyEdits(): Promise<void>;
  /** Flies this run again with the editor's text, and with its other inputs. */
  repeat(): Promise<void>;
  /** Flies the editor's text from the start, and shows this moment. */
  restartWithEdits(): Promise<void>;
  /** Flies the editor's scripts from the playhead on. */
  continueWithEdits(): Promise<void>;
  whyNotContinue(): string | null;
}

type Parts = Pick<AppState, 'notices' | 'packs' | 'files' | 'settings' | 'playback' | 'run'>;

export function createRunChanges({ notices, packs, files, settings, playback, run }: Parts): RunChanges {
  /** The parameters whose values are on their way to the worker. */
  const sending = new Set<string>();
  /** What was being changed when the ghost was made. */
  let ghostSubject: string | null = null;

  const inputTick = () => Math.ceil(playback.tick);
  const ghost = () => playback.transport.get().ghost;
  const inForce = () => run.get().watched ?? settings.get();
  const report = (error: unknown) => notices.report('run', error, '', run.scope.signal);
  const flyAgain = (departure: Departure) => run.fly({ watched: run.get().watched, ...departure });
  const flyAgainInPlace = (inputs?: readonly RunInput[]) =>
    flyAgain({ ...run.inPlace(), ghost: ghost(), inputs });

  /** Further changes to the same `subject`, as when a slider is dragged, keep the first ghost. */
  function leaveGhost(subject: string | null = null): void {
    if (subject !== null && subject === ghostSubject && ghost()) return;
    ghostSubject = subject;
    playback.setGhost(playback.recording?.copy() ?? null);
  }

  function send(change: Change, tick = inputTick()): Promise<void> {
    run.noteInput({ ...change, tick });
    return run.ask((api) => api.run.input(tick, change)).catch(report);
  }

  function editsFrom(tick: number): Edit[] {
    return run.unflownFiles(tick).flatMap((file) => {
      const text = files.textOf(file);
      return text !== undefined && /\.lua$/i.test(file.path) ? [{ kind: 'edit', ...file, text }] : [];
    });
  }

  function whyNotContinue(): string | null {
    if (run.whyNoSimulation() || editsFrom(inputTick()).length > 0) return run.whyNoSimulation();
    return run.unflownFiles().length > 0
      ? 'Only a script can change in mid-flight. A mission or a definition needs a run from the start.'
      : 'No script has been edited.';
  }

  return {
    inputTick,
    send,
    whyNotContinue,

    // A dragged slider gives values faster than the worker can rewind, so only the latest waits its turn.
    async setParam({ name, live }, value) {
      run.alter(({ params }) => ({ params: { ...params, [name]: value } }));
      if (sending.has(name)) return;
      sending.add(name);
      leaveGhost(`param ${name}`);
      for (let sent; sent !== inForce().params[name];) {
        sent = inForce().params[name];
        if (sent === undefined) break;
        if (live && run.get().flown) await send({ kind: 'param', name, value: sent });
        else await flyAgainInPlace();
      }
      sending.delete(name);
    },

    setController({ id, name, death }, line) {
      if (packs.findMission(inForce().mission)?.objects.includes(name))
        run.alter(({ ai }) => ({ ai: { ...ai, [name]: line } }));
      const gone = death !== null && death.tick < inputTick();
      if (gone || !run.get().flown) return flyAgain({});
      leaveGhost();
      return send({ kind: 'controller', entity: id, line });
    },

    restoreController({ name }) {
      run.alter(({ ai: { [name]: _swapped, ...ai } }) => ({ ai }));
      leaveGhost();
      return flyAgainInPlace();
    },

    flyEdits() {
      if (run.get().watched || run.unflownFiles().length === 0) return run.fly();
      leaveGhost();
      return run.fly({ ghost: ghost() });
    },

    async repeat() {
      if (!run.get().flown) return run.fly();
      await run.recordedSpec().then((spec) => {
        run.alter(({ rules }) => ({ ...settingsOf(spec), rules }));
        return flyAgain({ inputs: spec.inputs });
      }, report);
    },

    // The stick and the commands are repeated, so that the edit is all that differs. Sliders and swaps are settings.
    async restartWithEdits() {
      try {
        const { inputs } = run.get().flown ? await run.recordedSpec() : { inputs: [] };
        // With nothing new, this moves the last change to the start, and the ghost from before that is the one wanted.
        if (run.unflownFiles().length > 0 || !ghost()) leaveGhost();
        await flyAgainInPlace(inputs.filter(({ kind }) => kind === 'stick' || kind === 'command'));
      } catch (error) {
        report(error);
      }
    },

    async continueWithEdits() {
      const until = run.scope.signal;
      const warn = (text: string) => notices.notify({ topic: 'edit', tone: 'warn', text, until });
      const obstacle = whyNotContinue();
      if (obstacle) return warn(obstacle);
      const [tick, earlier] = [inputTick(), ghost()];
      const edits = editsFrom(tick);
      leaveGhost();
      try {
        const remarks = await run.ask((api) => api.run.revise(tick, edits));
        for (const edit of edits) run.noteInput({ ...edit, tick });
        if (run.unflownFiles().length > 0)
          remarks.push('Edited missions and definitions wait for a run from the start.');
        if (remarks.length > 0) warn(remarks.join('\n'));
        else notices.dismiss('edit');
        playback.play();
      } catch (error) {
        if (!until.aborted) playback.setGhost(earlier);
        notices.report('edit', error, `The run cannot go on from ${clock(tick)}. `, until);
      }
    },
  };
}
