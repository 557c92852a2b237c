import type { Completion } from '../../../script/language';
import { app } from '../../common/app';
import { type Attachment, monaco } from '../monaco';
import { languageWorker, sourceOf, toMonacoRange } from './client';

const { languages } = monaco;

const KINDS: Record<Completion['kind'], monaco.languages.CompletionItemKind> = {
  variable: languages.CompletionItemKind.Variable,
  field: languages.CompletionItemKind.Field,
  function: languages.CompletionItemKind.Function,
  module: languages.CompletionItemKind.Module,
  keyword: languages.CompletionItemKind.Keyword,
  choice: languages.CompletionItemKind.EnumMember,
  snippet: languages.CompletionItemKind.Snippet,
};

/** A script's comments reach these popups, and a picture in one would be a request to a stranger's server. */
function markdown(text: string): monaco.IMarkdownString {
  return { value: text.replaceAll('![', '!\u200b[') };
}

const completion: monaco.languages.CompletionItemProvider = {
  triggerCharacters: ['.', ':', '"', "'"],
  async provideCompletionItems(model, position, { triggerCharacter }) {
    const offset = model.getOffsetAt(position);
    const source = sourceOf(model);
    const { items, typed } = await languageWorker().service.complete(source, offset);
    // The second dot of `..` and a closing quote start nothing.
    if (triggerCharacter && items.some(({ kind }) => kind === 'keyword')) return { suggestions: [] };
    const range = monaco.Range.fromPositions(model.getPositionAt(offset - typed), position);
    const suggestions = items.map(({ label, kind, detail, documentation, text = label }, place) => ({
      label: { label, description: detail },
      kind: KINDS[kind],
      detail,
      documentation: documentation ? markdown(documentation) : undefined,
      insertText: text,
      insertTextRules:
        kind === 'snippet' ? languages.CompletionItemInsertTextRule.InsertAsSnippet : undefined,
      sortText: String(place).padStart(5, '0'),
      range,
    }));
    return { suggestions };
  },
};

const signatures: monaco.languages.SignatureHelpProvider = {
  signatureHelpTriggerCharacters: ['(', ','],
  async provideSignatureHelp(model, position) {
    const found = await languageWorker().service.signature(sourceOf(model), model.getOffsetAt(position));
    if (!found) return null;
    const parameters = found.parameters.map(({ span, documentation }) => ({
      label: span,
      documentation: markdown(documentation),
    }));
    const signature = { label: found.label, documentation: markdown(found.documentation), parameters };
    return {
      value: { signatures: [signature], activeSignature: 0, activeParameter: found.active },
      dispose() {},
    };
  },
};

const hover: monaco.languages.HoverProvider = {
  async provideHover(model, position) {
    const found = await languageWorker().service.hover(sourceOf(model), model.getOffsetAt(position));
    if (!found) return null;
    const contents = [`\`\`\`lua\n${found.heading}\n\`\`\``, found.documentation].map(markdown);
    return { range: toMonacoRange(found.range), contents };
  },
};

const formatting: monaco.languages.DocumentFormattingEditProvider = {
  async provideDocumentFormattingEdits(model) {
    const range = model.getFullModelRange();
    try {
      return [{ range, text: await languageWorker().format(model.getValue()) }];
    } catch (error) {
      app.notices.report(
        'format',
        error,
        'The script was not formatted. It must parse, and use neither `global` nor named varargs. ',
      );
      return [];
    }
  },
};

/** Completion, signatures, hover and formatting. */
export const helpWithWriting: Attachment = () => {
  const providers = [
    languages.registerCompletionItemProvider('lua', completion),
    languages.registerSignatureHelpProvider('lua', signatures),
    languages.registerHoverProvider('lua', hover),
    languages.registerDocumentFormattingEditProvider('lua', formatting),
  ];
  return () => providers.forEach((provider) => provider.dispose());
};
