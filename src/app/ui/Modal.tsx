import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { Button } from './Button';
import kit from './kit.module.css';

/** Closes the dialog that a `Modal` is drawn for. */
export const CloseDialog = createContext(() => {});

/** The frame of a dialog. Its size comes from `className`. */
export function Modal({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  // A key can open a dialog too, so there is no one trigger for the focus to go back to.
  const close = useContext(CloseDialog);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className={kit.scrim} />
        <Dialog.Content
          data-modal
          className={`${kit.modal} ${className ?? ''}`}
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener?.focus()}
        >
          <div className={kit.modalBar}>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Close asChild>
              <Button icon={X} label="Close" />
            </Dialog.Close>
          </div>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
