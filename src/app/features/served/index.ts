// The page's side of `sortie open`: hears from its server when the packs change, and writes a file on Ctrl+S.
import { Save } from 'lucide-react';
import { app } from '../../common/app';
import type { Feature } from '../../common/feature';
import type { Command } from '../../ui/command';
import type { PackEntry } from '../../worker/protocol';

/** What the server says of a pack whenever any changes. */
interface Stamps {
  readonly files: string;
  readonly scenery: string;
}

export function isServedPage(): boolean {
  return document.querySelector('meta[name="sortie-open"]') !== null;
}

/** Resolves at the server's first word. */
function followServer(): Promise<void> {
  const changes = new EventSource('followed/changes');
  return new Promise((resolve) => {
    changes.onmessage = ({ data }) => {
      app.notices.dismiss('following');
      const entries = (JSON.parse(data) as Stamps[]).map(({ files: version, scenery }, index): PackEntry => {
        const url = new URL(`followed/${index}/`, location.href).href;
        return { key: url, version, scenery, source: { kind: 'served', url } };
      });
      resolve(app.served.update(entries));
    };
    changes.onerror = () => {
      const text = 'sortie open has stopped. Saved files are followed again when it is back.';
      app.notices.notify({ topic: 'following', tone: 'warn', text, until: null });
      resolve();
    };
  });
}

const writeToDisk: Command = {
  name: 'Write the file to the disk',
  shortcut: 'Ctrl+S',
  icon: Save,
  obstacle() {
    const { active } = app.files.get();
    return active && app.served.holds(active)
      ? null
      : 'Only a pack of sortie open is on the disk. This browser saves the rest as you type.';
  },
  run() {
    const text = writeToDisk.obstacle!();
    return text
      ? app.notices.notify({ topic: 'write', tone: 'good', text })
      : app.served.write(app.files.get().active!);
  },
};

export const servedFeature: Feature = {
  commands: { 'Files and scenes': [writeToDisk] },
  start: () => (isServedPage() ? followServer() : undefined),
};
