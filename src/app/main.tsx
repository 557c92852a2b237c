import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { app } from './common/app';
import { startTheme } from './common/theme';
import { Page } from './shell/Page';
import { Refuse } from './ui/NumberField';
import './ui/base.css';

const refuse = (text: string) =>
  app.notices.notify({ topic: 'typed', tone: 'warn', text, until: app.run.scope.signal });

startTheme();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Refuse value={refuse}>
      <Page />
    </Refuse>
  </StrictMode>,
);

// The first paint needs only the top bar. The worker and the bundled packs are fetched along with the rest.
void app.packs.load([]);
void Promise.all([import('./shell/start'), import('./shell/Dialogs')]).then(([{ startPage }]) => startPage());
