import type { ComponentType, ReactNode } from 'react';
import { Guard, lazily } from '../kit/Guard';
import kit from '../kit/kit.module.css';
import { useLayout } from '../stores/layout';

/** By the id that `showDialog` takes. Each draws its own `Modal`. */
const DIALOGS: Readonly<Record<string, ComponentType>> = {
  docs: lazily(() => import('./Docs'), 'Docs'),
  gallery: lazily(() => import('../gallery/Gallery'), 'Gallery'),
  lessons: lazily(() => import('../lessons/Lessons'), 'Lessons'),
  palette: lazily(() => import('../palette/Palette'), 'Palette'),
  shortcuts: lazily(() => import('./Shortcuts'), 'Shortcuts'),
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
