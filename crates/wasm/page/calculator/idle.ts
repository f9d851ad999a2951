// Procedures share their units' fields, and each heeds only some. The page knows no rule, so it tries them.

import { Rejected } from "mitraille";
import type { RemoteEngine } from "../common/remote.js";
import { allows, flatten, type Schema } from "../common/schema.js";
import type { Facts } from "./situation.js";

/** A few values that a field might take; none if there is no such short list. */
function valuesOf(schema: Schema): unknown[] {
  if (schema.enum) return schema.enum;
  if (allows(schema, "boolean")) return [true, false];
  return allows(schema, "integer")
    ? [schema.minimum, 1, schema.maximum].filter((it) => it !== undefined)
    : [];
}

/** The paths of the units' fields that change nothing in any of these `files`, and that none of them gives. */
export async function idleFields(
  engine: RemoteEngine,
  root: Schema,
  files: Facts[],
  settings: string | undefined,
): Promise<string[]> {
  const answer = async (file: Facts): Promise<string> => {
    const odds = await engine.attempt("odds", { file, settings });
    return odds instanceof Rejected ? odds.message : JSON.stringify([odds.steps, odds.outcomes]);
  };
  const usual = await Promise.all(files.map(answer));
  const matters = async (part: string, key: string, values: unknown[]): Promise<boolean> => {
    for (const [index, file] of files.entries()) {
      const unit = (file[part] ?? {}) as Facts;
      if (unit[key] !== undefined) return true;
      for (const value of values) {
        if ((await answer({ ...file, [part]: { ...unit, [key]: value } })) !== usual[index]) return true;
      }
    }
    return values.length === 0;
  };
  const idle = [];
  for (const [part, schema] of Object.entries(flatten(root, root).properties ?? {})) {
    for (const [key, field] of Object.entries(
      part === "settings" ? {} : (flatten(schema, root).properties ?? {}),
    )) {
      if (!(await matters(part, key, valuesOf(flatten(field, root))))) idle.push(`${part}.${key}`);
    }
  }
  return idle;
}
