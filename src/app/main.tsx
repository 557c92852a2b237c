import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startShortcuts } from './commands/keys';
import { startRumble } from './features/feedback/rumble';
import { startAttention } from './flight/attention';
import { startLibrary } from './flight/library';
import { startHosting } from './hosting';
import { Page } from './shell/Page';
import './ui/base.css';
import { startWorkspace } from './workspace/start';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Page />
  </StrictMode>,
);

startShortcuts();
startAttention();
startRumble();
startLibrary();
void startWorkspace().then(startHosting);
