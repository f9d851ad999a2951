// As much of JSON Schema as the engine writes for a situation.

import type { Language } from "mitraille";

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  definitions?: Record<string, Schema>;
  title?: string;
  description?: string;
  type?: string | string[];
  default?: unknown;
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** `schema` in one piece: its references followed, its parts merged, and `null` left out. */
export function flatten(schema: Schema, root: Schema): Schema {
  const { $ref, allOf = [], anyOf = [], ...own } = schema;
  const title = $ref?.split("/").at(-1);
  const choices = anyOf.filter((part) => part.type !== "null").map((part) => flatten(part, root));
  // The user's own words come after those that are built in.
  const words = choices.flatMap((choice) => choice.enum ?? []);
  const parts = [
    ...(title ? [{ title, ...root.definitions?.[title] }] : []),
    ...allOf,
    ...choices.slice(0, 1).map((first) => (first.enum ? { ...first, enum: words } : first)),
  ];
  return [...parts.map((part) => flatten(part, root)), own].reduce(merge);
}

function merge(first: Schema, second: Schema): Schema {
  return {
    ...first,
    ...second,
    properties: { ...first.properties, ...second.properties },
    required: [...(first.required ?? []), ...(second.required ?? [])],
  };
}

export function allows(schema: Schema, type: string): boolean {
  return [schema.type].flat().includes(type);
}

/** The words of an enum, each with its name. */
export function wordsOf(schema: Schema | undefined, language: Language): [id: string, name: string][] {
  const names = schema?.definitions?.names?.const as Record<Language, string[]> | undefined;
  return (schema?.enum ?? []).map((id, index) => [id, names?.[language][index] ?? id]);
}

/** A value with what is required, and no more. */
export function simplest(unflattened: Schema, root: Schema): unknown {
  const schema = flatten(unflattened, root);
  const given = schema.const ?? schema.default ?? schema.enum?.[0];
  if (given !== undefined) return given;
  if (allows(schema, "array")) return [simplest(schema.items ?? {}, root)];
  if (allows(schema, "integer") || allows(schema, "number")) {
    return Math.min(Math.max(1, schema.minimum ?? 1), schema.maximum ?? Infinity);
  }
  if (allows(schema, "string")) return "";
  if (allows(schema, "boolean")) return false;
  const required = Object.entries(schema.properties ?? {}).filter(([key]) => schema.required?.includes(key));
  return Object.fromEntries(required.map(([key, field]) => [key, simplest(field, root)]));
}
