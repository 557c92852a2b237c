// What the simulation's worker does for the scene editor.
import type { WorldVector } from '../../math';
import type { Category } from '../../pack';
import type { Stage } from '../../sim';

export interface EntityType {
  readonly id: string;
  readonly name: string;
  readonly category: Category;
  readonly flies: boolean;
  /** The script that runs if the mission names no controller, or empty. */
  readonly script: string;
}

/** What the mission being flown can name. */
export interface MissionChoices {
  readonly types: readonly EntityType[];
  readonly scripts: readonly string[];
}

export interface MapServices {
  choices(): MissionChoices;
  elevationM(point: WorldVector): number;
}

export function mapServices(stage: () => Pick<Stage, 'catalog' | 'terrain'>): MapServices {
  return {
    choices() {
      const { catalog } = stage();
      const types = catalog
        .names('entity')
        .flatMap((id) => catalog.entity(id) ?? [])
        .filter(({ category }) => category !== 'projectile' && category !== 'effect')
        .map(({ id, name, category, flightModel, aiScript }) => ({
          id,
          name,
          category,
          flies: flightModel !== null && (category === 'air_vehicle' || category === 'player'),
          script: aiScript,
        }));
      return { types, scripts: catalog.names('script') };
    },
    elevationM: (point) => stage().terrain.heightAt(point),
  };
}
