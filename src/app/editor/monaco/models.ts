import { app } from '../../common/app';
import { fileKey, type PackFile } from '../../state/storage/workspace';
import { type Model, monaco } from './index';

const SCHEME = 'pack';

/** Each model's file, and the text that it and the store last agreed on. Monaco may show other line endings. */
const held = new Map<Model, { file: PackFile; text: string; following: boolean }>();

function uriOf(file: PackFile): monaco.Uri {
  return monaco.Uri.from({ scheme: SCHEME, path: `/${fileKey(file)}` });
}

export function fileOf(model: Model | null): PackFile | undefined {
  return model ? held.get(model)?.file : undefined;
}

export function openModels(): [Model, PackFile][] {
  return [...held].map(([model, { file }]) => [model, file]);
}

/** The one model of a file, made on first use. It outlives its tab, and so does its undo history. */
export function modelOf({ pack, path }: PackFile): Model | null {
  const file = { pack, path };
  const existing = monaco.editor.getModel(uriOf(file));
  const text = app.files.textOf(file);
  if (existing || text === undefined) return existing;

  const model = monaco.editor.createModel(text, undefined, uriOf(file));
  model.updateOptions({
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  model.detectIndentation(true, 2);
  const entry = { file, text, following: false };
  held.set(model, entry);
  model.onDidChangeContent(() => {
    if (entry.following) return;
    entry.text = model.getValue();
    app.files.edit(file, entry.text);
  });
  return model;
}

/** Takes in changes from elsewhere, such as a revert or a file saved on disk, as steps that can be undone. */
function followStores(): void {
  for (const [model, entry] of held) {
    const text = app.files.textOf(entry.file);
    if (text === entry.text) continue;
    if (text === undefined) {
      held.delete(model);
      model.dispose();
      continue;
    }
    entry.text = text;
    entry.following = true;
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
    model.pushStackElement();
    entry.following = false;
  }
}

// What was typed in one source cannot be undone into another.
app.source.scope.onEnd(() => {
  for (const model of held.keys()) model.dispose();
  held.clear();
});
app.files.subscribe(followStores);
app.packs.subscribe(followStores);
