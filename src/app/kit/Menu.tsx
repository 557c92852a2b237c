import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Command } from '../commands/command';
import kit from './kit.module.css';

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
          {commands.map(({ name, icon: Icon, shortcut, run }) => (
            <DropdownMenu.Item key={name} className={kit.menuItem} onSelect={() => run()}>
              {Icon && <Icon aria-hidden />}
              {name}
              {shortcut && <kbd>{shortcut}</kbd>}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
