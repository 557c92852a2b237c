import { ContextMenu as Radix, DropdownMenu, Popover } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import type { Command } from './command';
import kit from './kit.module.css';

/** It is made as the menu opens, so its obstacle is that of the moment. */
function Item({
  command,
  as: Row = DropdownMenu.Item,
}: {
  command: Command;
  as?: ComponentType<DropdownMenu.DropdownMenuItemProps>;
}): ReactNode {
  const { name, icon: Icon, shortcut, obstacle, run } = command;
  const reason = obstacle?.();
  return (
    <Row className={kit.menuItem} disabled={Boolean(reason)} onSelect={() => run()}>
      {Icon && <Icon aria-hidden />}
      <span>
        {name}
        {reason && <small>{reason}</small>}
      </span>
      {shortcut && <kbd>{shortcut}</kbd>}
    </Row>
  );
}

export function Menu({ trigger, commands }: { trigger: ReactNode; commands: readonly Command[] }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={`${kit.floating} ${kit.menu}`}
          align="end"
          sideOffset={6}
          collisionPadding={8}
        >
          {commands.map((command) => (
            <Item key={command.name} command={command} />
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** A menu that a right click, a long press or the menu key opens on its one child. */
export function ContextMenu({
  commands,
  children,
}: {
  commands: readonly Command[];
  children: ReactNode;
}): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={`${kit.floating} ${kit.menu}`} collisionPadding={8}>
          {commands.map((command) => (
            <Item key={command.name} command={command} as={Radix.Item} />
          ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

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
