import type { languages } from 'monaco-editor/editor';

export const TOML_EDITING: languages.LanguageConfiguration = {
  comments: { lineComment: '#' },
  brackets: [
    ['{', '}'],
    ['[', ']'],
  ],
  autoClosingPairs: ['{}', '[]', '""'].map(([open, close]) => ({
    open,
    close,
    notIn: ['string', 'comment'],
  })),
};

export const TOML_TOKENS: languages.IMonarchLanguage = {
  tokenizer: {
    root: [
      [/#.*/, 'comment'],
      [/^\s*\[\[?\s*[a-zA-Z_][^\],]*\]\]?/, 'keyword'],
      [/[\w.-]+(?=\s*=)/, 'type'],
      [/"""|'''/, 'string', '@long.$0'],
      [/"([^"\\]|\\.)*"?|'[^']*'?/, 'string'],
      [/(true|false|[+-]?(inf|nan))\b|[+-]?\d[\w.:+-]*/, 'number'],
      [/[{}[\]]/, '@brackets'],
      [/[=,]/, 'delimiter'],
      [/\w+/, 'identifier'],
    ],
    long: [
      [/"""|'''/, { cases: { '$0==$S2': { token: 'string', next: '@pop' }, '@default': 'string' } }],
      [/[^"']+|./, 'string'],
    ],
  },
};
