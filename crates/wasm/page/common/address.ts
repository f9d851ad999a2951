// The address says which tab is shown, and what is open in it, so that a reload comes back there.

import { Watched } from "./watched.js";

export const TABS = ["table", "calculator"] as const;
type Tab = (typeof TABS)[number];
type Places = { tab: Tab } & Partial<Record<Tab, string>>;

function inLocation(): Places {
  const [name, place] = location.hash.slice(1).split("/");
  const tab = TABS.find((tab) => tab === name) ?? "table";
  return { tab, [tab]: place || undefined };
}

class Address extends Watched<Places> {
  of(tab: Tab): string {
    return `#${[tab, this.state[tab] ?? []].flat().join("/")}`;
  }

  /** Notes what is now open in `tab`. With `isAStep`, the browser's Back undoes that. */
  note(tab: Tab, place: string | undefined, isAStep = false): void {
    this.set({ [tab]: place });
    history[isAStep ? "pushState" : "replaceState"](null, "", this.of(this.state.tab));
  }

  follow(): void {
    addEventListener("hashchange", () => this.set(inLocation()));
  }
}

export const address = new Address(inLocation());
