import type { Location, OutlineItem } from '../../../script/language';
import { app } from '../../common/app';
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

const definitions: monaco.languages.DefinitionProvider = {
  async provideDefinition(model, position) {
    const location = await languageWorker().service.definition(sourceOf(model), model.getOffsetAt(position));
    return location && toMonacoLocation(location);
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
    languages.registerReferenceProvider('lua', references),
    languages.registerRenameProvider('lua', renaming),
    languages.registerDocumentSymbolProvider('lua', outline),
  ];
  return () => providers.forEach((provider) => provider.dispose());
};
