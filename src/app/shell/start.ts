// Starts the features, the keyboard shortcuts, and the following of the page's address.
import { app, EMBEDDED } from '../common/app';
import { wasAborted } from '../state/store';
import { isTyping, shortcutOf, wasClicked, watchFocus } from '../ui/command';
import { COMMANDS, FEATURES } from './features';

function perform(event: KeyboardEvent, shortcut: string): void {
  const command = COMMANDS.find((command) => command.shortcut === shortcut);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command.run();
}

function startShortcuts(): void {
  watchFocus();
  // Shortcuts with Ctrl are taken on the way down, before the editor sees them. So is Space, before a clicked control does.
  addEventListener(
    'keydown',
    (event) => {
      const shortcut = shortcutOf(event);
      const plays = shortcut === 'Space' && wasClicked() && !isTyping(event);
      if (plays || shortcut.startsWith('Ctrl+')) perform(event, shortcut);
    },
    { capture: true },
  );
  addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    const ownKeys =
      shortcut === 'Space' ? 'button, summary, input' : /^(Home|End)$/.test(shortcut) ? 'input' : null;
    const taken = ownKeys !== null && event.target instanceof Element && event.target.matches(ownKeys);
    if (!event.defaultPrevented && !taken && !isTyping(event)) perform(event, shortcut);
  });
}

/** Opens what the address asks for. A link that cannot be used changes nothing, unless nothing is open yet. */
async function followAddress(): Promise<void> {
  const { source } = app;
  const fragment = location.hash;
  if (app.packRequests.get().request) app.layout.showDialog(null);
  if (!fragment && source.get().current?.fragment === '') return;
  try {
    await source.open(fragment ? { kind: 'link', fragment } : source.home());
  } catch (error) {
    const lead = 'The link cannot be opened. ';
    if (source.get().current)
      app.notices.report(
        'link',
        wasAborted(error) ? error : `${(error as Error).message} Nothing has changed.`,
        lead,
      );
    else if (location.hash === fragment) {
      app.notices.report('link', error, lead);
      if (!EMBEDDED) await source.open(source.home()).catch((error) => app.notices.report('link', error));
    }
  }
}

/** A source that is opened on the page gets an entry in the browser's history, so that Back returns to the last. */
function keepAddress(): void {
  app.source.subscribe(({ current }, before) => {
    const { fragment } = current!;
    if (!before.current || fragment === before.current.fragment || fragment === location.hash) return;
    history.pushState(null, '', location.pathname + location.search + fragment);
  });
}

export async function startPage(): Promise<void> {
  startShortcuts();
  keepAddress();
  await Promise.all(FEATURES.map((feature) => feature.start?.()));
  addEventListener('hashchange', followAddress);
  await followAddress();
  for (const feature of FEATURES) feature.afterFirstFlight?.();
}
