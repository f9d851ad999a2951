import type { RuleEntry } from "mitraille/types/results";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { WORDS } from "../words/index.js";
import type { RemoteEngine } from "./remote.js";
import { type Schema, wordsOf } from "./schema.js";

/** A ruleset by its id, or a game by its number, for the figures that it is played by. */
type Catalogue = string | number;

export type Page = Awaited<ReturnType<typeof pageOn>>;

/** What every part of the page may ask, in the language of `engine`. */
export async function pageOn(engine: RemoteEngine) {
  const { language } = engine;
  const response = (await engine.call("schema", { name: "response" })) as Schema;
  const catalogues = new Map<Catalogue, Promise<RuleEntry[]>>();
  return {
    engine,
    language,
    words: WORDS[language],
    rulesets: await engine.call("rulesets", {}),
    bases: new Map(wordsOf(response.definitions?.Basis, language)),
    async rule(of: Catalogue, id: string): Promise<RuleEntry | undefined> {
      const params = typeof of === "string" ? { ruleset: of } : { game: of };
      if (!catalogues.has(of)) catalogues.set(of, engine.call("rules", params));
      return (await catalogues.get(of))?.find((rule) => rule.id === id);
    },
  };
}

export const PageContext = createContext<Page | undefined>(undefined);

/** Whose rules are being cited. */
export const RulesetContext = createContext<Catalogue | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("`usePage` was called outside the app");
  return page;
}
