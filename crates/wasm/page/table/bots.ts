import type { Engine } from "mitraille";
import type { Progress } from "mitraille/types/results";
import type { Match } from "./match.js";

/** How long the bots play, in milliseconds, before the page is drawn again. */
const SLICE = 250;

/** Lets the bots play until a human must decide, the game ends or their time is up. */
export function letBotsPlay(engine: Engine, { opened: { game }, players, seed }: Match): Progress {
  const until = performance.now() + SLICE;
  let progress = engine.call("status", { game });
  while (progress.status === "deciding" && performance.now() < until) {
    const bot = players[progress.side];
    if (bot === "human") break;
    progress = engine.call("bot", { game, expect: progress.actions, bot, seed });
  }
  return progress;
}
