import {
  Component,
  type ComponentType,
  lazy,
  type LazyExoticComponent,
  type ReactNode,
  Suspense,
} from 'react';
import kit from './kit.module.css';

/** One named export of a module that is fetched when it is first shown. Show it inside a `Guard`. */
export function lazily<Name extends string, Props extends object = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: (await load())[name] }));
}

/** Waits for a lazy part of the page, and keeps a failure in it from taking down the rest. */
export class Guard extends Component<{ name: string; children: ReactNode }, { error: Error | null }> {
  override state = { error: null as Error | null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error)
      return <Suspense fallback={<p className={kit.loading}>Loading…</p>}>{this.props.children}</Suspense>;
    return (
      <p className={kit.empty} role="alert">
        {this.props.name} could not be shown: {this.state.error.message}
      </p>
    );
  }
}
