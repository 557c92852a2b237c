import { create } from 'zustand';

interface Selection {
  /**
   * An entity id, never an index. It stays selected while the entity is absent, so a newcomer in its slot is
   * not adopted, and scrubbing back finds it again.
   */
  readonly id: number | null;
}

export const useSelection = create<Selection>(() => ({ id: null }));

export function select(id: number | null): void {
  useSelection.setState({ id });
}
