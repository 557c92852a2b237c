import type { ReactNode } from 'react';
import type { EntityFrame, Frame, Recording } from '../../run';

/** A tab of the drawer at the foot of the page. */
export interface Panel {
  readonly id: string;
  readonly title: string;
  /** The height that it wants for the page's foot, timeline and tabs included, while it is chosen. */
  readonly heightPx?: number;
  /** Whether the tab shows at all. It does by default. */
  applies?(recording: Recording | null): boolean;
  /** Follows the title, to call attention. */
  Badge?(): ReactNode;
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
