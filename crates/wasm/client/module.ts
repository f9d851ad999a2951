// The one instance of the module, which every engine uses.

import * as glue from "../module/mitraille.js";
import instantiate, { decode as decodeInModule, type InitInput, Server } from "../module/mitraille.js";
import { Engine, type Language, Rejected } from "./engine.js";

let lastLoad: Promise<unknown> = Promise.resolve();

/** An engine with no game open. `source` is loaded unless a module has been already. */
export async function startFrom(source: InitInput): Promise<Engine> {
  // Loads take turns. Of two at once, the second would put its instance under the first one's engine.
  const load = () => instantiate({ module_or_path: source });
  lastLoad = lastLoad.then(load, load);
  await lastLoad;
  // A module with rulesets of its own exports this.
  const ownServer: (() => Server) | undefined = Reflect.get(glue, "own_server");
  return new Engine(ownServer?.() ?? Server.standard());
}

/**
 * The text of a file as an editor saved it, read as the command line reads it. Call it after `start`.
 * @throws {Rejected} if the bytes are not text. Its message calls the file `name`, and is in `language`: by default, English.
 */
export function decode(name: string, bytes: Uint8Array, language?: Language): string {
  try {
    return decodeInModule(name, bytes, language);
  } catch (thrown) {
    throw typeof thrown === "string" ? new Rejected(JSON.parse(thrown)) : thrown;
  }
}
