// What a feature adds to the page. Each is one folder of `features`, and one line in `shell/features.ts`.
import type { ComponentType, ReactNode } from 'react';
import type { EntityFrame, Frame, Recording } from '../../run';
import type { Command } from '../ui/command';

/** What a person is doing when they want a panel, in the order of the tabs. */
export const PANEL_GROUPS = ['watch', 'debug', 'test'] as const;
export type PanelGroup = (typeof PANEL_GROUPS)[number];

/** A tab of the drawer at the foot of the page. */
export interface Panel {
  readonly id: string;
  readonly group: PanelGroup;
  readonly title: string;
  /** The height that it wants for the page's foot, timeline and tabs included, while it is chosen. */
  readonly heightPx?: number;
  /** Whether the tab shows at all. It does by default. */
  applies?(recording: Recording | null): boolean;
  /** Follows the title, to call attention. */
  Badge?(props: object): ReactNode;
  /** Controls at the right of the tab bar. */
  Tools?(props: object): ReactNode;
  /** It may be loaded `lazily`. */
  Body(props: object): ReactNode;
}

export interface SectionProps {
  readonly entity: EntityFrame;
  readonly frame: Frame;
}

/** A part of the inspector. It is given the selected entity some eight times a second. */
export interface Section {
  readonly title: string;
  /** Whether it has anything to say about the entity. */
  applies(entity: EntityFrame): boolean;
  Body(props: SectionProps): ReactNode;
}

/** In the order in which the palette and the list of shortcuts show them. */
export const COMMAND_GROUPS = [
  'Running',
  'Finding your way',
  'Watching',
  'Playing',
  'Files and scenes',
  'Sharing',
] as const;

/** It is loaded before the first paint, so whatever is heavy comes `lazily`. */
export interface Feature {
  readonly commands?: Partial<Record<(typeof COMMAND_GROUPS)[number], readonly Command[]>>;
  readonly panels?: readonly Panel[];
  /** By the id that `showDialog` takes. Each draws its own `Modal`. */
  readonly dialogs?: Readonly<Record<string, ComponentType>>;
  /** They follow the inspector's own first section. */
  readonly sections?: readonly Section[];
  /** Buttons beside the selected entity's controller. */
  readonly EntityTools?: ComponentType<Pick<SectionProps, 'entity'>>;
  /** Floats over the 3D view. */
  readonly Card?: ComponentType;
  /** Called once. The first source is opened when it has resolved. */
  start?(): Promise<unknown> | void;
  /** Called once the first flight has started, for what would slow that. */
  afterFirstFlight?(): unknown;
}
