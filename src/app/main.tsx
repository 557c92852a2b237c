import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startTheme } from './common/theme';
import { Page } from './shell/Page';
import { startPage } from './shell/start';
import './ui/base.css';

startTheme();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Page />
  </StrictMode>,
);

void startPage();
