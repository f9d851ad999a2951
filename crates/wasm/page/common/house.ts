// The club's house tables: one set for each ruleset, which the calculator and the table share.

import { Keeper, type Kept, Shelf } from "./store.js";
import { Watched } from "./watched.js";

export interface Tables {
  ruleset: string;
  /** A settings file. */
  text: string;
  inForce: boolean;
}

export const tablesShelf = new Shelf<Tables>("tables");

class House extends Watched<Record<string, Tables | undefined>> {
  readonly #keepers = new Map<string, Keeper<Tables>>();

  /** Takes the latest set of each ruleset. */
  async open(): Promise<void> {
    for (const kept of (await tablesShelf.list()).reverse()) this.#follow(kept);
  }

  idOf(ruleset: string): string | undefined {
    return this.#keepers.get(ruleset)?.state.id;
  }

  change(tables: Tables): void {
    const keeper = this.#keepers.get(tables.ruleset) ?? new Keeper(tablesShelf);
    this.#keepers.set(tables.ruleset, keeper);
    this.set({ [tables.ruleset]: tables });
    keeper.keep(tables);
  }

  /** The set that it replaces stays on the shelf. */
  replace(tables: Tables): void {
    this.#keepers.delete(tables.ruleset);
    this.change(tables);
  }

  goBackTo(kept: Kept<Tables>): void {
    this.#follow(kept);
    this.change({ ...kept.value, inForce: true });
  }

  #follow(kept: Kept<Tables>): void {
    this.#keepers.set(kept.value.ruleset, new Keeper(tablesShelf, kept));
    this.set({ [kept.value.ruleset]: kept.value });
  }
}

export const house = new House({});

/** As the engine takes them. Without a line end, it would take a short text for the name of a sample. */
export function settingsOf(tables: Tables | undefined): string | undefined {
  return tables?.inForce ? `${tables.text}\n` : undefined;
}
