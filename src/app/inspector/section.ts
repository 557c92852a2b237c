import type { ReactNode } from 'react';
import type { EntityFrame, Frame } from '../../run';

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
