import type { ComponentType, ReactNode } from 'react';
import { Guard, lazily } from '../kit/Guard';
import kit from '../kit/kit.module.css';
import { Palette } from '../palette/Palette';
import { useLayout } from '../stores/layout';

const FileName = lazily(() => import('../workspace/FileName'), 'FileName');
const NewPack = lazily(() => import('../workspace/NewPack'), 'NewPack');

/** By the id that `showDialog` takes. Each draws its own `Modal`. */
const DIALOGS: Readonly<Record<string, ComponentType>> = {
  docs: lazily(() => import('./Docs'), 'Docs'),
  'fork-pack': NewPack,
  gallery: lazily(() => import('../gallery/Gallery'), 'Gallery'),
  history: lazily(() => import('../workspace/History'), 'History'),
  lessons: lazily(() => import('../lessons/Lessons'), 'Lessons'),
  'new-file': FileName,
  'new-pack': NewPack,
  // Not lazy: typing starts at once, and letters that came before it would act as shortcuts.
  palette: Palette,
  'rename-file': FileName,
  share: lazily(() => import('../sharing/Share'), 'Share'),
  shortcuts: lazily(() => import('./Shortcuts'), 'Shortcuts'),
  'wanted-pack': lazily(() => import('../sharing/WantedPack'), 'WantedPack'),
};

export function Dialogs(): ReactNode {
  const id = useLayout((layout) => layout.dialog);
  if (id === null) return null;
  const Dialog = DIALOGS[id];
  return (
    <div className={kit.corner}>
      <Guard key={id} name="The dialog">
        <Dialog />
      </Guard>
    </div>
  );
}
