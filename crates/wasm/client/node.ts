import { readFile } from "node:fs/promises";
import instantiate, { Server } from "../module/mitraille.js";
import { Engine } from "./engine.js";

export * from "./engine.js";

/** Reads the module, and gives an engine with no game open. */
export async function start(
  module: URL | string = new URL("../module/mitraille_bg.wasm", import.meta.url),
): Promise<Engine> {
  await instantiate({ module_or_path: await readFile(module) });
  return new Engine(Server.standard());
}
