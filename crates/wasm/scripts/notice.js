import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The licence files of some packages, as one text. A text that several share is given once.
 * @param {{ name: string, folder: string, stated: () => string }[]} packages `stated` gives the terms in its manifest.
 * @returns {string}
 */
export function notice(packages) {
  /** @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const { name, folder, stated } of packages.toSorted((one, other) =>
    one.name.localeCompare(other.name),
  )) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
    for (const text of texts.length > 0 ? texts : [stated()]) {
      holders.set(text, (holders.get(text) ?? new Set()).add(name));
    }
  }
  return [...holders].map(([text, names]) => section([...names], text)).join("");
}

/**
 * @param {string[]} names
 * @param {string} text
 * @returns {string}
 */
export function section(names, text) {
  return ["=".repeat(80), ...names, "=".repeat(80), "", text, "", ""].join("\n");
}
