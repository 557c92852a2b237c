// The palette is not lazy: typing starts at once, and letters that came before it would act as shortcuts.
import type { ReactNode } from 'react';
import { app } from '../common/app';
import type { Feature } from '../common/feature';
import { useStore } from '../common/hooks';
import { Guard } from '../ui/Guard';
import { CloseDialog } from '../ui/Modal';
import kit from '../ui/kit.module.css';
import { Palette } from './Palette';
import { FEATURES } from './features';

const DIALOGS: NonNullable<Feature['dialogs']> = Object.assign(
  { palette: Palette },
  ...FEATURES.map(({ dialogs }) => dialogs),
);

const closeDialog = () => app.layout.showDialog(null);

export function Dialogs(): ReactNode {
  const id = useStore(app.layout, (layout) => layout.dialog);
  if (id === null) return null;
  const Dialog = DIALOGS[id];
  return (
    <div className={kit.corner}>
      <Guard key={id} name="The dialog">
        <CloseDialog value={closeDialog}>
          <Dialog />
        </CloseDialog>
      </Guard>
    </div>
  );
}
