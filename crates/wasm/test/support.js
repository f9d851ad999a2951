import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { start } from "mitraille";

export const engine = await start();
export const rulesets = engine.call("rulesets");

const isThorough = "MITRAILLE_THOROUGH" in process.env;
/** For a test that takes long, and that a quick run can do without. */
export const LONG = { skip: !isThorough && "it needs MITRAILLE_THOROUGH" };

/** All of them in a thorough run, and else the first. @template T @param {T[]} cases */
export function swept(cases) {
  return isThorough ? cases : cases.slice(0, 1);
}

/** @param {import("mitraille/types/results").RulesetEntry} ruleset */
export function firstScenario(ruleset) {
  const sample = ruleset.samples.find(({ kind }) => kind === "scenario");
  if (!sample) throw new Error(`${ruleset.id} has no sample scenario`);
  return sample.name;
}

const BINARY =
  process.env.MITRAILLE ?? fileURLToPath(new URL("../../../target/debug/mitraille", import.meta.url));

/**
 * The digest of a game between random bots, from the command line.
 * @param {string} scenario
 * @param {string} seed
 * @returns {string}
 */
export function nativeDigest(scenario, seed) {
  const play = ["play", scenario, "--seed", seed, "--players", "random,random", "--json"];
  return JSON.parse(execFileSync(BINARY, play, { encoding: "utf8" })).digest;
}

/**
 * Lets random bots play until the game ends, or has had `last` actions.
 * @param {number} game
 * @param {string} seed
 */
export function playOn(game, seed, last = Infinity) {
  let progress = engine.call("status", { game });
  while (progress.status === "deciding" && progress.actions < last) {
    progress = engine.call("bot", { game, expect: progress.actions, bot: "random", seed });
  }
  return progress;
}
