// Writes TypeScript types for the module's own schemas, a file for each.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";
import { initSync, Server } from "#module";

/** Left to the generator, these would take neither a string nor a ruleset's own type. */
const OPEN_TYPES = { Json: "unknown", File: "object | string" };

const dist = new URL("../dist/", import.meta.url);
initSync({ module: await readFile(new URL("module/mitraille_bg.wasm", dist)) });
const server = Server.standard();

/** @param {string} method @param {object} params */
function call(method, params) {
  return JSON.parse(server.handle(JSON.stringify({ version: 1, id: 0, method, params }))).result;
}

/** The schemas of a file of any ruleset rest on `if` and `then`, which have no type. @param {string} name */
function hasType(name) {
  return name.includes(".") || ["request", "response", "results"].includes(name);
}

/** Only a list of one fixed length is a tuple: a plain array would not fit `[T, ...T[]]`.
 * @this {Record<string, unknown>} @param {string} key @param {unknown} value */
function withoutLengths(key, value) {
  return ["minItems", "maxItems"].includes(key) && this.minItems !== this.maxItems ? undefined : value;
}

await mkdir(new URL("types", dist), { recursive: true });
for (const name of call("schemas", {}).filter(hasType)) {
  const schema = JSON.parse(JSON.stringify(call("schema", { name }), withoutLengths));
  for (const [definition, tsType] of Object.entries(OPEN_TYPES)) {
    if (definition in schema.definitions) schema.definitions[definition].tsType = tsType;
  }
  const types = await compile(schema, name, {
    additionalProperties: false,
    bannerComment: `// Generated from the schema \`${name}\`.`,
    format: false,
    maxItems: 4,
  });
  await writeFile(new URL(`types/${name}.d.ts`, dist), types);
}
