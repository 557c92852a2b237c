import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../kit/Button';
import type { Command } from './command';

export function CommandButton({
  command,
  ...rest
}: { command: Command } & ComponentProps<typeof Button>): ReactNode {
  return (
    <Button
      icon={command.icon}
      label={command.name}
      shortcut={command.shortcut}
      onClick={() => command.run()}
      {...rest}
    />
  );
}
