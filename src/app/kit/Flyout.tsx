import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import kit from './kit.module.css';

interface FlyoutProps {
  /** The button that opens it. */
  trigger: ReactNode;
  label: string;
  align?: 'start' | 'center' | 'end';
  side?: 'bottom' | 'right';
  children: ReactNode;
}

/** A small panel that hangs from a button. */
export function Flyout({ trigger, label, align = 'start', side, children }: FlyoutProps): ReactNode {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={kit.floating}
          aria-label={label}
          align={align}
          side={side}
          sideOffset={6}
          collisionPadding={8}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
