// Orders to bots and modes pilots. The `commander` turns a choice and a click into an input, the `OrderCard` offers the
// choices over the view, and `sections` shows a pilot's orders and modes in the inspector.
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { app } from '../../common/app';
import type { Feature, SectionProps } from '../../common/feature';
import { useStore } from '../../common/hooks';
import { CommandButton } from '../../ui/Button';
import type { Command } from '../../ui/command';
import { viewClicks } from '../../view/clicks';
import { OrderCard } from './OrderCard';
import { createCommander, ORDERS } from './commander';
import { modeGraph, orders } from './sections';

const commander = createCommander(app);

const giveOrder: Command = {
  name: 'Give an order to the selected pilot, or to your wingmen',
  shortcut: 'R',
  icon: Megaphone,
  run: commander.toggle,
};

function OrderButton({ entity }: Pick<SectionProps, 'entity'>): ReactNode {
  const open = useStore(commander, (state) => state.open);
  return (
    commander.subject()?.info.id === entity.info.id && <CommandButton command={giveOrder} pressed={open} />
  );
}

/** A gamepad sends no events, so its buttons are read as the flight goes by. */
function watchGamepad(): void {
  let held = ORDERS;
  app.playback.onPass(() => {
    if (app.run.get().manual === null) return;
    const pad = navigator.getGamepads?.().find((each) => each?.connected);
    const before = held;
    held = ORDERS.filter(({ button }) => pad?.buttons[button.index]?.pressed);
    for (const order of held) if (!before.includes(order)) commander.choose(order);
  });
}

export const ordersFeature: Feature = {
  commands: { Running: [giveOrder] },
  sections: [orders, modeGraph],
  EntityTools: OrderButton,
  Card: () => <OrderCard commander={commander} />,
  start() {
    viewClicks.offerTo({ take: commander.click, awaited: () => commander.get().aiming !== null });
    watchGamepad();
  },
};
