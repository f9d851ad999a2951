import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside the components which show it. */
export class Watched<T extends object> {
  #state: T;
  readonly #watchers = new Set<(state: T) => void>();

  constructor(state: T) {
    this.#state = state;
  }

  get state(): T {
    return this.#state;
  }

  set(changes: Partial<T>): void {
    this.#state = { ...this.#state, ...changes };
    for (const watcher of this.#watchers) watcher(this.#state);
  }

  watch(watcher: (state: T) => void): () => void {
    this.#watchers.add(watcher);
    watcher(this.#state);
    return () => this.#watchers.delete(watcher);
  }
}

export function useWatched<T extends object>(watched: Watched<T>): T {
  const [, setSeen] = useState(watched.state);
  useLayoutEffect(() => watched.watch(setSeen), [watched]);
  return watched.state;
}
