import type { ReactNode } from 'react';
import type { Recording } from '../../run';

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
