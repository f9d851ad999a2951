import { type Engine, type Language, Rejected } from "mitraille";
import type { RuleEntry } from "mitraille/types/results";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Schema, wordsOf } from "./schema.js";
import { WORDS } from "./words.js";

/** A ruleset by its id, or a game by its number, for the figures that it is played by. */
type Catalogue = string | number;

/** What every part of the page may ask, in one language. */
export function pageIn(anyEngine: Engine, language: Language) {
  const engine = anyEngine.speaking(language);
  const schema = (name: string) => engine.call("schema", { name }) as Schema;
  const catalogues = new Map<string, RuleEntry[]>();
  return {
    engine,
    language,
    words: WORDS[language],
    rulesets: engine.call("rulesets"),
    /** A situation's schema, with the troop types of `settings` if they can be read. */
    schemaUnder(name: string, settings: string | undefined) {
      const own = engine.attempt("schema", { name, settings: settings ?? {} });
      return (own instanceof Rejected ? engine.call("schema", { name, settings: {} }) : own) as Schema;
    },
    bases: new Map(wordsOf(schema("response").definitions?.Basis, language)),
    bots: wordsOf(schema("request").definitions?.BotKind, language),
    rule(of: Catalogue, id: string) {
      const key = typeof of === "string" ? of : `game ${of}`;
      const params = typeof of === "string" ? { ruleset: of } : { game: of };
      if (!catalogues.has(key)) catalogues.set(key, engine.call("rules", params));
      return catalogues.get(key)?.find((rule) => rule.id === id);
    },
  };
}

export const PageContext = createContext<ReturnType<typeof pageIn> | undefined>(undefined);

/** Whose rules are being cited. */
export const RulesetContext = createContext<Catalogue | undefined>(undefined);

export function usePage() {
  const page = useContext(PageContext);
  if (!page) throw new Error("`usePage` was called outside the app");
  return page;
}
