// What the parts of the app state are made of: stores, and the scopes that end them.
import { createJSONStorage, persist } from 'zustand/middleware';
import { createStore as createZustandStore } from 'zustand/vanilla';

/** The side of a store that anyone may hold. */
export interface Store<State> {
  get(): State;
  subscribe(listener: (now: State, before: State) => void): () => void;
}

/** Merges into the state. It stays in the file that made the store, which offers actions in its place. */
export interface Setter<State> {
  (change: Partial<State> | ((state: State) => Partial<State>)): void;
  (state: State, replace: true): void;
}

/** A series of lifetimes, such as those of the sources or of the runs. */
export interface Scope {
  /** Aborted when the present one ends. Take it before waiting, and drop the answer if it has been aborted. */
  readonly signal: AbortSignal;
  /** Calls back each time that one ends. */
  onEnd(listener: () => void): void;
}

/** The function ends the present lifetime, and gives the signal of the next. */
export function createScope(): [Scope, () => AbortSignal] {
  let controller = new AbortController();
  const listeners: (() => void)[] = [];
  function renew(): AbortSignal {
    const ended = controller;
    const { signal } = (controller = new AbortController());
    ended.abort();
    for (const listener of listeners) listener();
    return signal;
  }
  const scope = {
    get signal() {
      return controller.signal;
    },
    onEnd: (listener: () => void) => void listeners.push(listener),
  };
  return [scope, renew];
}

/** With a scope, the state goes back to `initial` whenever that ends. */
export function createStore<State extends object>(
  initial: State,
  scope?: Scope,
): [Store<State>, Setter<State>] {
  const { getState, setState, subscribe } = createZustandStore(() => initial);
  scope?.onEnd(() => setState(initial, true));
  return [{ get: getState, subscribe }, setState];
}

/** Local storage, for small comforts. It never throws. */
export type Preferences = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** A store that is kept among the preferences. Each change starts from what is there, which another tab may have set. */
export function createPreference<State extends object>(
  preferences: Preferences,
  name: string,
  initial: State,
): [Store<State>, Setter<State>] {
  const store = createZustandStore(
    persist(() => initial, { name: `sortie.${name}`, storage: createJSONStorage(() => preferences) }),
  );
  const set: Setter<State> = (change: Partial<State> | ((state: State) => Partial<State>)) => {
    void store.persist.rehydrate();
    store.setState(change);
  };
  return [{ get: store.getState, subscribe: store.subscribe }, set];
}

/** Gives a function that does its jobs one after another. */
export function createQueue(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

export function wasAborted(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
