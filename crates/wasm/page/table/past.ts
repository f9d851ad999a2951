import { Rejected } from "mitraille";
import type { Progress } from "mitraille/types/results";
import type { RemoteEngine } from "../common/remote.js";
import { turnOf } from "./frame.js";

/** How many actions at a time are taken back, in looking for the start of a turn. */
const STRIDE = 6;

/** A copy of a game, which is wound back to be looked at. */
export class Past {
  readonly #save: object;
  #copy?: { engine: RemoteEngine; game: number; progress: Progress };

  constructor(save: object) {
    this.#save = save;
  }

  /** The number of a game that has had so many `actions`, or as few as its history allows. */
  async at(engine: RemoteEngine, actions: number): Promise<number> {
    return (await this.#wound(engine, actions)).game;
  }

  /** About how many actions there had been as the turn before this one began. */
  async lastTurn(engine: RemoteEngine): Promise<number> {
    let { progress } = await this.#wound(engine, Infinity);
    const wanted = turnOf(progress) - 1;
    for (;;) {
      const earlier = (await this.#wound(engine, Math.max(0, progress.actions - STRIDE))).progress;
      if (earlier.actions === progress.actions || turnOf(earlier) < wanted) return earlier.actions;
      progress = earlier;
    }
  }

  async close(): Promise<void> {
    await this.#copy?.engine.call("close", { game: this.#copy.game });
    this.#copy = undefined;
  }

  async #wound(engine: RemoteEngine, to: number): Promise<{ game: number; progress: Progress }> {
    if (!this.#copy || this.#copy.progress.actions < to) {
      const opened = await engine.call("load", { file: this.#save });
      await this.close();
      this.#copy = { engine, game: opened.game, progress: opened };
    }
    const copy = this.#copy;
    if (to < copy.progress.actions) {
      const answer = await engine.attempt("rewind", { game: copy.game, expect: copy.progress.actions, to });
      if (!(answer instanceof Rejected)) copy.progress = answer;
    }
    return copy;
  }
}
