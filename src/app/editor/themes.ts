import { themeStore } from '../common/theme';
import { token } from '../ui/colour';
import { type Attachment, monaco } from './monaco';

/** Syntax takes the page's own text colours, which keep their contrast on every surface. */
const SYNTAX = {
  '': '--ink',
  comment: '--ink-faint',
  'comment.tag': '--ink-soft',
  keyword: '--side-5',
  string: '--good',
  'string.escape': '--accent',
  'string.yaml': '--good',
  'string.link': '--accent',
  number: '--warn',
  'number.hex': '--warn',
  function: '--side-1',
  type: '--accent',
  variable: '--side-1',
  delimiter: '--ink-soft',
  operators: '--ink-soft',
};

const CHROME = {
  '--surface':
    'editor.background editorGutter.background editorStickyScroll.background peekViewEditor.background input.background',
  '--raised':
    'editorWidget.background editorHoverWidget.background editorHoverWidget.statusBarBackground editorSuggestWidget.background ' +
    'menu.background quickInput.background peekViewTitle.background peekViewResult.background editorMarkerNavigation.background',
  '--ink':
    'foreground editor.foreground editorLineNumber.activeForeground editorSuggestWidget.selectedForeground ' +
    'editorSuggestWidget.selectedIconForeground list.activeSelectionForeground quickInputList.focusForeground menu.selectionForeground',
  '--ink-soft': 'descriptionForeground',
  '--ink-faint': 'editorLineNumber.foreground editorLineNumber.dimmedForeground',
  '--line': 'editorIndentGuide.background1 editorStickyScroll.border',
  '--line-strong':
    'editorWidget.border editorHoverWidget.border editorSuggestWidget.border editorIndentGuide.activeBackground1 editorBracketMatch.border',
  '--hover': 'editor.lineHighlightBackground list.hoverBackground editorBracketMatch.background',
  '--accent':
    'focusBorder editorCursor.foreground textLink.foreground peekView.border list.highlightForeground list.focusHighlightForeground ' +
    'editorSuggestWidget.highlightForeground editorSuggestWidget.focusHighlightForeground editorHoverWidget.highlightForeground',
  '--accent-wash':
    'editor.wordHighlightBackground editor.wordHighlightStrongBackground editor.selectionHighlightBackground ' +
    'editorSuggestWidget.selectedBackground list.activeSelectionBackground quickInputList.focusBackground menu.selectionBackground',
  '--bad': 'editorError.foreground',
  '--warn': 'editorWarning.foreground editorLightBulb.foreground',
  '--side-1': 'editorInfo.foreground',
};

/** Monaco takes only six or eight digits, and the build shortens `#ffffff`. */
function colour(name: string): string {
  const value = token(name).trim();
  return value.length <= 5 ? value.replace(/\w/g, '$&$&') : value;
}

function applyTheme(): void {
  const { theme } = themeStore.get();
  const chrome = Object.entries(CHROME).flatMap(([name, parts]) =>
    parts.split(' ').map((part) => [part, colour(name)]),
  );
  monaco.editor.defineTheme(`sortie-${theme}`, {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: false,
    rules: Object.entries(SYNTAX).map(([kind, name]) => ({ token: kind, foreground: colour(name) })),
    colors: {
      ...Object.fromEntries(chrome),
      'editor.selectionBackground': `${colour('--side-1')}38`,
      'editor.inactiveSelectionBackground': `${colour('--side-1')}1c`,
      'scrollbar.shadow': '#00000000',
      'editorStickyScroll.shadow': '#00000000',
    },
  });
  monaco.editor.setTheme(`sortie-${theme}`);
}

export const followTheme: Attachment = () => {
  applyTheme();
  return themeStore.subscribe(applyTheme);
};
