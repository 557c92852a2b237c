import { ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { CommandHelp } from '../../../sim';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { createPreference } from '../../state/store';
import { complete } from './completion';
import styles from './console.module.css';

const HISTORY_LINES = 100;
const MOST_OFFERED = 12;

/** The latest first. */
const [typedLines, set] = createPreference(app.preferences, 'history', { lines: [] as string[] });

function submit(line: string): void {
  set(({ lines }) => ({
    lines: [line, ...lines.filter((other) => other !== line)].slice(0, HISTORY_LINES),
  }));
  void app.runChanges.send({ kind: 'command', line });
}

/** The admin console. A command is an input at the playhead, so the run still repeats. */
export function Prompt(): ReactNode {
  const live = useStore(app.run, (flight) => flight.flown !== null);
  const [commands, setCommands] = useState<readonly CommandHelp[]>([]);
  const [typed, setTyped] = useState('');
  /** Which offer Tab has reached, and which earlier line the arrows have; -1 for none. */
  const [{ offered, recalled }, setPlace] = useState({ offered: -1, recalled: -1 });
  const history = useStore(typedLines, ({ lines }) => lines);

  const stem = history[recalled] ?? typed;
  const entities = stem ? (app.playback.frame?.entities ?? []).map(({ info }) => info) : [];
  const { offers, command } = stem ? complete(stem, commands, entities) : { offers: [], command: undefined };
  const line = offers[offered]?.line ?? stem;

  function type(text: string): void {
    setTyped(text);
    setPlace({ offered: -1, recalled: -1 });
  }

  function press(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (key === 'Enter' && line.trim()) {
      submit(line.trim());
      type('');
    } else if (key === 'Escape') type('');
    else if (key === 'ArrowUp')
      setPlace({ offered: -1, recalled: Math.min(recalled + 1, history.length - 1) });
    else if (key === 'ArrowDown') setPlace({ offered: -1, recalled: Math.max(recalled - 1, -1) });
    else if (key === 'Tab' && !shiftKey && offers.length === 1) type(`${offers[0].line} `);
    else if (key === 'Tab' && !shiftKey && offers.length > 1)
      setPlace({ offered: (offered + 1) % offers.length, recalled });
    else return;
    event.preventDefault();
  }

  const firstShown = Math.max(0, offered - 2);
  return (
    <div className={styles.prompt}>
      <ChevronRight aria-hidden />
      <input
        aria-label="Admin command"
        aria-describedby="command-hint"
        disabled={!live}
        placeholder={app.run.whyNoSimulation() ?? 'Admin command: help lists them, Tab completes'}
        spellCheck={false}
        autoComplete="off"
        value={line}
        onChange={({ target }) => type(target.value)}
        onKeyDown={press}
        onFocus={() =>
          app.run
            .ask((api) => api.run.commands())
            .then(setCommands, (error) => app.notices.report('run', error))
        }
      />
      <p id="command-hint" title={command?.summary}>
        {offers.slice(firstShown, firstShown + MOST_OFFERED).map(({ label }, place) => (
          <span key={label}>{firstShown + place === offered ? <b>{label}</b> : label}&ensp;</span>
        ))}
        {offers.length === 0 && command?.usage}
      </p>
    </div>
  );
}
