import type { Location, OutlineItem } from '../../../script/language';
import { app } from '../../common/app';
import { anchorOf, manual } from '../../common/manual';
import { type Attachment, monaco } from '../monaco';
import { modelOf } from '../monaco/models';
import { languageWorker, sourceOf, toMonacoRange } from './client';

const { languages } = monaco;

/** Monaco can only show or edit a file that has a model, so this makes one. */
function toMonacoLocation(location: Location): monaco.languages.Location[] {
  const model = modelOf(location);
  return model ? [{ uri: model.uri, range: toMonacoRange(location) }] : [];
}

function toSymbol({
  name,
  kind,
  detail,
  range,
  nameRange,
  children,
}: OutlineItem): monaco.languages.DocumentSymbol {
  return {
    name,
    detail,
    kind: kind === 'function' ? languages.SymbolKind.Function : languages.SymbolKind.Variable,
    tags: [],
    range: toMonacoRange(range),
    selectionRange: toMonacoRange(nameRange),
    children: children.map(toSymbol),
  };
}

const REFERENCE_SCHEME = 'reference';

/** Monaco previews a definition from a model, so an entry of the reference gets one that says where it leads. */
function referenceLocation(entry: string): monaco.languages.Location {
  const uri = monaco.Uri.from({ scheme: REFERENCE_SCHEME, path: entry });
  if (!monaco.editor.getModel(uri))
    monaco.editor.createModel(`${entry}, in the Lua API reference`, 'plaintext', uri);
  return { uri, range: new monaco.Range(1, 1, 1, 1) };
}

const referenceOpener: monaco.editor.ICodeEditorOpener = {
  openCodeEditor(_source, { scheme, path }) {
    if (scheme === REFERENCE_SCHEME) manual.open('api.md', anchorOf(path));
    return scheme === REFERENCE_SCHEME;
  },
};

const definitions: monaco.languages.DefinitionProvider = {
  async provideDefinition(model, position) {
    const [{ service }, source, offset] = [languageWorker(), sourceOf(model), model.getOffsetAt(position)];
    const location = await service.definition(source, offset);
    if (location) return toMonacoLocation(location);
    const entry = await service.apiEntry(source, offset);
    return entry ? referenceLocation(entry) : null;
  },
};

const references: monaco.languages.ReferenceProvider = {
  async provideReferences(model, position) {
    const locations = await languageWorker().service.references(sourceOf(model), model.getOffsetAt(position));
    return locations.flatMap(toMonacoLocation);
  },
};

const renaming: monaco.languages.RenameProvider = {
  async resolveRenameLocation(model, position) {
    const { word = '', startColumn = 1, endColumn = 1 } = model.getWordAtPosition(position) ?? {};
    const range = new monaco.Range(position.lineNumber, startColumn, position.lineNumber, endColumn);
    const answer = await languageWorker().service.rename(sourceOf(model), model.getOffsetAt(position));
    return { range, text: word, rejectReason: 'refusal' in answer ? answer.refusal : undefined };
  },
  async provideRenameEdits(model, position, name) {
    const answer = await languageWorker().service.rename(sourceOf(model), model.getOffsetAt(position), name);
    if ('refusal' in answer) {
      // Monaco would only write this to the console.
      app.notices.report('rename', answer.refusal, 'Nothing was renamed. ');
      return { edits: [] };
    }
    const places = answer.locations.flatMap(toMonacoLocation);
    return {
      edits: places.map(({ uri, range }) => ({
        resource: uri,
        versionId: undefined,
        textEdit: { range, text: name },
      })),
    };
  },
};

const outline: monaco.languages.DocumentSymbolProvider = {
  async provideDocumentSymbols(model) {
    return (await languageWorker().service.outline(sourceOf(model))).map(toSymbol);
  },
};

/** Definitions, references, renaming and the outline. */
export const helpWithSymbols: Attachment = () => {
  const providers = [
    languages.registerDefinitionProvider('lua', definitions),
    monaco.editor.registerEditorOpener(referenceOpener),
    languages.registerReferenceProvider('lua', references),
    languages.registerRenameProvider('lua', renaming),
    languages.registerDocumentSymbolProvider('lua', outline),
  ];
  return () => providers.forEach((provider) => provider.dispose());
};
