import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Command } from './command';
import kit from './kit.module.css';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  /** The tooltip and, for a button with no text, its accessible name. */
  label?: string;
  shortcut?: string;
  primary?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { icon: Icon, label, shortcut, primary, pressed, className, children, ...rest } = props;
  const classes = [kit.button, !children && kit.iconOnly, primary && kit.primary, className];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(' ')}
      title={label && shortcut ? `${label} (${shortcut})` : label}
      aria-label={children ? undefined : label}
      aria-pressed={pressed}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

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
