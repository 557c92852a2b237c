import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { app, siteUrl } from '../common/app';
import { useStore } from '../common/hooks';
import styles from '../features/sharing/sharing.module.css';
import { Timeline } from '../timeline/Timeline';
import { ViewPane } from './ViewPane';

/** The page in an iframe: the view, the timeline, and a way to the rest. */
export function Embed(): ReactNode {
  const title = useStore(app.playback.transport, ({ recording }) => recording?.scene.title);
  return (
    <div className={styles.embed}>
      <header>
        <img src="./icon.svg" alt="" width={16} height={16} />
        <h1>{title ?? 'Sortie'}</h1>
        <a href={siteUrl() + location.hash} target="_blank" rel="noopener">
          Open in Sortie
          <ExternalLink aria-hidden />
        </a>
      </header>
      <main>
        <ViewPane />
        <Timeline />
      </main>
    </div>
  );
}
