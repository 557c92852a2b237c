import type { Recording } from '../../run';
import type { SourceLine } from '../../sim';
import { app } from '../common/app';
import { problemsOf } from '../state/packs';
import { type PackFile, sameFile } from '../state/storage/workspace';
import styles from './editor.module.css';
import { type Attachment, MARKER_SEVERITY, type Model, monaco } from './monaco';
import { fileOf, openModels } from './monaco/models';

/** Underlines what the pack's loader found wrong and, under the game's rules, what the game cannot load. */
export const markPackProblems: Attachment = (editor) => {
  const mark = () => {
    const { packs } = app.packs.get();
    for (const [model, { pack, path }] of openModels()) {
      const problems = packs
        .flatMap((each) => (each.id === pack ? problemsOf(each, app.settings.get()) : []))
        .filter(({ file }) => file === path);
      const markers = problems.map(({ line, column, endColumn, severity, code, message }) => ({
        ...new monaco.Range(line, column, line, endColumn),
        severity: MARKER_SEVERITY[severity],
        code,
        message,
      }));
      monaco.editor.setModelMarkers(model, 'pack', markers);
    }
  };
  mark();
  editor.onDidChangeModel(mark);
  const stops = [app.packs.subscribe(mark), app.settings.subscribe(mark)];
  return () => stops.forEach((stop) => stop());
};

/** The tick from which the recording's line numbers fit a file. Once it is edited, none do until the edit is flown. */
function asFlownFrom(file: PackFile): number {
  const { flown, revisions } = app.run.get();
  if (!flown || app.files.textOf(file) !== app.run.flownText(file)) return Infinity;
  return revisions.findLast((revision) => sameFile(revision, file))?.tick ?? 0;
}

const RENEW_MS = 250;

interface LineFault {
  source: SourceLine;
  message: string;
  firstTick: number;
  lastTick: number;
  entities: Set<string>;
}

/** The script errors of a whole recording, one for each line. It reads each event once. */
class FaultLog {
  readonly byLine = new Map<string, LineFault>();
  readonly generation: number;
  private read = 0;

  constructor(readonly recording: Recording) {
    this.generation = recording.generation;
  }

  catchUp(): void {
    const { events, entities } = this.recording;
    for (; this.read < events.length; this.read++) {
      const event = events[this.read];
      if (event.kind !== 'log' || event.level !== 'error' || !event.source) continue;
      const { source, text, tick, entity } = event;
      const key = `${source.pack}/${source.path}:${source.line}`;
      const message = text.split('\n')[0].replace(/^.*?\.lua:\d+: /, '');
      const fault = this.byLine.get(key) ?? {
        source,
        message,
        firstTick: tick,
        lastTick: tick,
        entities: new Set(),
      };
      this.byLine.set(key, fault);
      fault.lastTick = tick;
      const name = entity === null ? undefined : entities.get(entity)?.name;
      if (name) fault.entities.add(name);
    }
  }
}

/** Underlines the lines that raised errors in flight, with the error written after them. */
export const markFaults: Attachment = (editor) => {
  const captions = editor.createDecorationsCollection();
  let log: FaultLog | null = null;
  let shown = '';

  const mark = () => {
    const { recording } = app.playback;
    if (log?.recording !== recording || log?.generation !== recording?.generation) {
      log = recording && new FaultLog(recording);
    }
    log?.catchUp();

    const model = editor.getModel();
    const file = fileOf(model);
    if (!model || !file) return;
    const fromTick = asFlownFrom(file);
    const faults = [...(log?.byLine.values() ?? [])].filter(
      ({ source, lastTick }) =>
        sameFile(source, file) && lastTick >= fromTick && source.line <= model.getLineCount(),
    );
    const markers = faults.map((fault) => markerOf(fault, model));
    const summary = model.id + JSON.stringify(markers);
    if (summary === shown) return;
    shown = summary;
    monaco.editor.setModelMarkers(model, 'flight', markers);
    captions.set(faults.map((fault) => captionOf(fault, model)));
  };

  editor.onDidChangeModel(mark);
  editor.onDidChangeModelContent(mark);
  return app.playback.subscribeSlowly(mark, RENEW_MS);
};

function markerOf({ source: { line }, message, firstTick, entities }: LineFault, model: Model) {
  const who =
    entities.size > 0 ? `${[...entities].slice(0, 4).join(', ')}${entities.size > 4 ? '…' : ''}, ` : '';
  return {
    ...new monaco.Range(
      line,
      model.getLineFirstNonWhitespaceColumn(line),
      line,
      model.getLineMaxColumn(line),
    ),
    severity: monaco.MarkerSeverity.Error,
    message,
    source: `in flight: ${who}from tick ${firstTick}`,
  };
}

function captionOf(
  { source: { line }, message }: LineFault,
  model: Model,
): monaco.editor.IModelDeltaDecoration {
  const after = {
    content: `  ${message}`,
    inlineClassName: styles.faultCaption,
    cursorStops: monaco.editor.InjectedTextCursorStops.None,
  };
  return {
    range: new monaco.Range(line, 1, line, model.getLineMaxColumn(line)),
    options: { isWholeLine: true, className: styles.faultLine, after },
  };
}
