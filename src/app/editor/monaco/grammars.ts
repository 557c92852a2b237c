import type { languages } from 'monaco-editor/editor';
import { KEYWORDS } from '../../../lua/syntax/lexer';
import { MODULES } from '../../../script/api';

const PAIRS = ['{}', '[]', '()', '""', "''"].map(([open, close]) => ({ open, close }));

export const LUA_EDITING: languages.LanguageConfiguration = {
  comments: { lineComment: '--', blockComment: ['--[[', ']]'] },
  brackets: [
    ['{', '}'],
    ['[', ']'],
    ['(', ')'],
  ],
  autoClosingPairs: PAIRS.map((pair) => ({ ...pair, notIn: ['string', 'comment'] })),
  surroundingPairs: PAIRS,
  indentationRules: {
    increaseIndentPattern:
      /^(?!\s*--).*(\b(then|do|else|repeat)|\bfunction\b[^()]*\([^()]*\)|[{(])\s*(--.*)?$/,
    decreaseIndentPattern: /^\s*((end|else|elseif|until)\b|[})])/,
  },
};

/** Monaco's own grammar is that of Lua 5.1, without long strings. This one also picks out calls and the API. */
export const LUA_TOKENS: languages.IMonarchLanguage = {
  keywords: [...KEYWORDS],
  constants: ['nil', 'true', 'false'],
  api: MODULES.flatMap(({ name, functions }) => name || Object.keys(functions)),
  tokenizer: {
    root: [
      [/--\[(=*)\[/, 'comment', '@long.comment.$1'],
      [/(---\s*)(@\w+)(.*)/, ['comment', 'comment.tag', 'comment']],
      [/--.*/, 'comment'],
      [/\[(=*)\[/, 'string', '@long.string.$1'],
      [/["']/, 'string', '@quoted.$0'],
      [/0[xX][\da-fA-F.]+([pP][+-]?\d+)?|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?/, 'number'],
      [/<\s*(const|close)\s*>/, 'keyword'],
      [/::\s*\w+\s*::/, 'type'],
      [/\.\.\.?/, 'delimiter'],
      [/([.:])([a-zA-Z_]\w*)(?=\s*[({"'])/, ['delimiter', 'function']],
      [/(\.)([a-zA-Z_]\w*)/, ['delimiter', 'identifier']],
      [
        /[a-zA-Z_]\w*(?=\s*[({"'])/,
        { cases: { '@keywords': 'keyword', '@api': 'type', '@default': 'function' } },
      ],
      [
        /[a-zA-Z_]\w*/,
        {
          cases: { '@constants': 'number', '@keywords': 'keyword', '@api': 'type', '@default': 'identifier' },
        },
      ],
      [/[{}()[\]]/, '@brackets'],
      [/[-+*/%^#&~|<>=;:,.]/, 'delimiter'],
    ],
    long: [
      [/\](=*)\]/, { cases: { '$1==$S3': { token: '$S2', next: '@pop' }, '@default': { token: '$S2' } } }],
      [/[^\]]+|\]/, { token: '$S2' }],
    ],
    quoted: [
      [/\\(x[\da-fA-F]{2}|u\{[\da-fA-F]+\}|\d{1,3}|.|$)/, 'string.escape'],
      [/["']/, { cases: { '$0==$S2': { token: 'string', next: '@pop' }, '@default': 'string' } }],
      // An unfinished string ends with its line.
      [/[^\\"']+/, { cases: { '@eos': { token: 'string', next: '@pop' }, '@default': 'string' } }],
    ],
  },
};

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
