import type { RulesetEntry } from "mitraille/types/results";

/** The engine's phrases start in lower case, to be joined. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An id, as near to words as it can be without a glossary. */
export function readable(id: string): string {
  return capitalised(id.replace(/[-_]/g, " "));
}

/** What players call a procedure, or a field of one. */
export function labelIn(ruleset: RulesetEntry | undefined, key: string): string {
  return capitalised(ruleset?.glossary[key] ?? readable(key));
}
