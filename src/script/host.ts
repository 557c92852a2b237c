import type { Call as LuaCall } from '../lua';
import type { Entity, World } from '../sim';
import type { Course } from './course';
import type { Scripts } from './scripts';

/** All that a binding can reach. It is made anew for each tick, so no Lua state holds on to a world. */
export interface Host {
  readonly self: Entity;
  readonly world: World;
  readonly scripts: Scripts;
  readonly course: Course;
  /** True while the top level runs. */
  readonly loading: boolean;
}

export type Call = LuaCall<Host>;
