import { DropdownMenu } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import type { Command } from '../commands/command';
import kit from './kit.module.css';

/** It is made as the menu opens, so its obstacle is that of the moment. */
export function Item({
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
