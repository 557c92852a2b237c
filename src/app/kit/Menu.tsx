import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Command } from '../commands/command';
import kit from './kit.module.css';

/** It is made as the menu opens, so its obstacle is that of the moment. */
function Item({ command: { name, icon: Icon, shortcut, obstacle, run } }: { command: Command }): ReactNode {
  const reason = obstacle?.();
  return (
    <DropdownMenu.Item className={kit.menuItem} disabled={Boolean(reason)} onSelect={() => run()}>
      {Icon && <Icon aria-hidden />}
      <span>
        {name}
        {reason && <small>{reason}</small>}
      </span>
      {shortcut && <kbd>{shortcut}</kbd>}
    </DropdownMenu.Item>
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
