import type { Engine, Language } from "mitraille";
import type { RuleEntry } from "mitraille/types/results";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Schema, wordsOf } from "./schema.js";
import { WORDS } from "./words.js";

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
    schema,
    bases: new Map(wordsOf(schema("response").definitions?.Basis, language)),
    bots: wordsOf(schema("request").definitions?.BotKind, language),
    rule(ruleset: string, id: string) {
      if (!catalogues.has(ruleset)) catalogues.set(ruleset, engine.call("rules", { ruleset }));
      return catalogues.get(ruleset)?.find((rule) => rule.id === id);
    },
  };
}

export const PageContext = createContext<ReturnType<typeof pageIn> | undefined>(undefined);

/** The ruleset whose rules are being cited. */
export const RulesetContext = createContext<string | undefined>(undefined);

export function usePage() {
  const page = useContext(PageContext);
  if (!page) throw new Error("`usePage` was called outside the app");
  return page;
}
