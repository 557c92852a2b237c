import type { LintProblem } from '../../../script/language';
import { app } from '../../common/app';
import { type Attachment, MARKER_SEVERITY, type Model, monaco } from '../monaco';
import { modelOf } from '../monaco/models';
import { languageWorker, sourceOf, toMonacoRange } from './client';
import { lintProblems } from './problems';

/** A pause in typing this long has the script linted. */
const DELAY_MS = 250;

const FADED = new Set(['unused', 'unreachable']);

const latest = new WeakMap<Model, { version: number; problems: LintProblem[] }>();

async function lint(model: Model | null): Promise<void> {
  if (!model || model.isDisposed() || model.getLanguageId() !== 'lua') return;
  const version = model.getVersionId();
  const source = sourceOf(model);
  const problems = await languageWorker().service.lint(source);
  if (model.isDisposed() || model.getVersionId() !== version) return;
  latest.set(model, { version, problems });
  lintProblems.note(source, problems);
  monaco.editor.setModelMarkers(model, 'lint', problems.map(markerOf));
}

/** Underlines the problems of the open scripts, and offers their fixes. */
export const markLint: Attachment = (editor) => {
  let timer: ReturnType<typeof setTimeout> | undefined;

  const lintShown = () => lint(editor.getModel());
  // The Problems panel lists the other tabs' too.
  const lintOpen = async () => {
    await lintShown();
    for (const model of app.files.get().open.map(modelOf)) if (model !== editor.getModel()) await lint(model);
  };
  const lintSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(lintOpen, DELAY_MS);
  };

  void lintShown();
  editor.onDidChangeModel(lintShown);
  // An edit to any file can matter, since this one may require it.
  const subscriptions = [app.files.subscribe(lintSoon), app.packs.subscribe(lintSoon)];
  const fixes = monaco.languages.registerCodeActionProvider(
    'lua',
    { provideCodeActions },
    { providedCodeActionKinds: ['quickfix'] },
  );
  return () => {
    clearTimeout(timer);
    fixes.dispose();
    for (const unsubscribe of subscriptions) unsubscribe();
  };
};

function markerOf(problem: LintProblem): monaco.editor.IMarkerData {
  return {
    ...toMonacoRange(problem),
    severity: MARKER_SEVERITY[problem.severity],
    message: problem.message,
    code: problem.rule,
    tags: FADED.has(problem.rule) ? [monaco.MarkerTag.Unnecessary] : [],
  };
}

function provideCodeActions(model: Model, range: monaco.Range): monaco.languages.CodeActionList {
  const { version, problems = [] } = latest.get(model) ?? {};
  const here = problems.filter((problem) =>
    monaco.Range.areIntersectingOrTouching(toMonacoRange(problem), range),
  );
  const actions = (version === model.getVersionId() ? here : []).flatMap((problem) =>
    problem.fixes.map(({ title, cures, edit }) => ({
      title,
      kind: 'quickfix',
      isPreferred: cures,
      diagnostics: [markerOf(problem)],
      edit: {
        edits: [
          {
            resource: model.uri,
            versionId: version,
            textEdit: { range: toMonacoRange(edit), text: edit.text },
          },
        ],
      },
    })),
  );
  return { actions, dispose() {} };
}
