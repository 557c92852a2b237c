import { sideKey, type SourceLine } from '../../sim';

/** A slider that some script asked for. */
export interface Param {
  readonly name: string;
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  /** False while it has been read only as a script loads: a new value then needs a rerun from the start. */
  readonly live: boolean;
  readonly source: SourceLine | null;
}

const MAX_PARAMS = 200;

/** The parameters of a run: those that scripts have declared, and the values that a person has set. */
export class Tuning {
  constructor(
    private readonly values: Map<string, number>,
    private readonly declared = new Map<string, Param>(),
  ) {}

  get params(): Param[] {
    return [...this.declared.values()];
  }

  /** Whether a declaration would tell anything new. */
  isNews(name: string, live: boolean): boolean {
    const known = this.declared.get(name);
    return !known || (live && !known.live);
  }

  /** False if there is no room for it. */
  declare(param: Param): boolean {
    const room = this.declared.has(param.name) || this.declared.size < MAX_PARAMS;
    if (room) this.declared.set(param.name, param);
    return room;
  }

  /** The key is a parameter's name, or "object/name" or "side:id/name" to set it for one object or side alone. */
  set(key: string, value: number): void {
    this.values.set(key, value);
  }

  valueFor(objectName: string, side: string, name: string): number | undefined {
    return this.values.size === 0
      ? undefined
      : (this.values.get(`${objectName}/${name}`) ??
          this.values.get(`${sideKey(side)}/${name}`) ??
          this.values.get(name));
  }

  copy(): Tuning {
    return new Tuning(new Map(this.values), new Map(this.declared));
  }
}
