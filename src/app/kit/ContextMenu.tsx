import { ContextMenu as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Command } from '../commands/command';
import kit from './kit.module.css';
import { Item } from './Menu';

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
