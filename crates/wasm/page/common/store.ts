// What is kept in the browser.

import { createStore, del, get, type UseStore, update, values } from "idb-keyval";
import { oneAtATime } from "./asked.js";
import { newId } from "./seed.js";
import { trouble } from "./trouble.js";
import { Watched } from "./watched.js";

export interface Kept<T> {
  id: string;
  /** It changes with each write, so that a tab can tell if another has written. */
  revision: string;
  changed: number;
  value: T;
}

function failed(): undefined {
  trouble.set({ news: "notKept" });
}

/** All the things of one kind. Its state counts the changes that this tab has made. */
export class Shelf<T> extends Watched<{ changes: number }> {
  readonly #name: string;
  #store?: UseStore;

  constructor(name: string) {
    super({ changes: 0 });
    this.#name = name;
  }

  /** A store that is blocked may throw as soon as it is named. */
  async #use<R>(work: (store: UseStore) => Promise<R>): Promise<R | undefined> {
    try {
      this.#store ??= createStore(`mitraille-${this.#name}`, this.#name);
      return await work(this.#store);
    } catch {
      return failed();
    }
  }

  /** The latest first. */
  async list(): Promise<Kept<T>[]> {
    const all = (await this.#use(values<Kept<T>>)) ?? [];
    return all.sort((one, other) => other.changed - one.changed);
  }

  find(id: string): Promise<Kept<T> | undefined> {
    return this.#use((store) => get<Kept<T>>(id, store));
  }

  async remove(id: string): Promise<void> {
    await this.#use((store) => del(id, store));
    this.set({ changes: this.state.changes + 1 });
  }

  /** Puts `kept` in place of the revision `over`, unless another is there. */
  async write(kept: Kept<T>, over: string | undefined): Promise<"written" | "clash" | undefined> {
    let clashes = false;
    const replace = (old: Kept<T> | undefined): Kept<T> => {
      clashes = old !== undefined && old.revision !== over;
      return clashes && old ? old : kept;
    };
    const isDone = await this.#use((store) => update(kept.id, replace, store).then(() => true));
    this.set({ changes: this.state.changes + 1 });
    if (!isDone) return undefined;
    return clashes ? "clash" : "written";
  }
}

/** Keeps one thing as it changes. If another tab has changed it too, both are kept. Its state is the thing's id. */
export class Keeper<T> extends Watched<{ id?: string }> {
  readonly #shelf: Shelf<T>;
  readonly #inTurn = oneAtATime();
  #revision?: string;

  constructor(shelf: Shelf<T>, kept?: Kept<T>) {
    super({ id: kept?.id });
    this.#shelf = shelf;
    this.#revision = kept?.revision;
  }

  keep(value: T): Promise<void> {
    return this.#inTurn(() => this.#write(value, this.state.id));
  }

  /** Keeps `value` beside what was kept so far, and follows it from now on. */
  async branch(value: T): Promise<void> {
    await this.#write(value, undefined);
  }

  async #write(value: T, id = newId()): Promise<void> {
    const kept = { id, revision: newId(), changed: Date.now(), value };
    const outcome = await this.#shelf.write(kept, this.#revision);
    if (outcome === "clash") {
      trouble.set({ news: "keptTwice" });
      await this.#write(value);
    } else if (outcome === "written") {
      this.#revision = kept.revision;
      if (id !== this.state.id) this.set({ id });
    }
  }
}
