import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { showDialog } from '../stores/layout';
import { Button } from './Button';
import kit from './kit.module.css';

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
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Dialog.Root open onOpenChange={() => showDialog(null)}>
      <Dialog.Portal>
        <Dialog.Overlay className={kit.scrim} />
        <Dialog.Content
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
