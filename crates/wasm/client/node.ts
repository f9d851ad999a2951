import { readFile } from "node:fs/promises";
import type { Engine } from "./engine.js";
import { startFrom } from "./module.js";

export * from "./engine.js";
export { decode } from "./module.js";

/** Reads the module, and gives an engine with no game open. */
export async function start(
  module: URL | string = new URL("../module/mitraille_bg.wasm", import.meta.url),
): Promise<Engine> {
  return startFrom(await readFile(module));
}
