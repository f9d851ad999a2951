// What the user has taken, and what they are about to do with it. It lasts for one frame.

import { Rejected } from "mitraille";
import type { Pointed } from "mitraille/types/request";
import type { AdviceReport, Choice, CostReport, Piece, Shape, Stance } from "mitraille/types/results";
import { oneAtATime } from "../common/asked.js";
import { granted, type RemoteEngine } from "../common/remote.js";
import { newSeed } from "../common/seed.js";
import { Watched } from "../common/watched.js";
import { type Frame, isDone, wholeOf } from "./frame.js";
import { distance, type Spot } from "./map/geometry.js";

/** How many of the things that a gesture may mean are looked into, and how many hints are given. */
const MEANINGS = 8;
const HINTS = 3;
const HINT_EFFORT = 2000;

export type Proposal = Choice & CostReport;

export interface HandState {
  /** The first leads. */
  held: number[];
  /** What they may do, and where they may go. There is no reach until the engine has answered. */
  options: Choice[];
  reach?: Shape[];
  /** The enemy that they are pointed at. */
  target?: number;
  /** What the last gesture may mean. The ghost shows the one that is `proposed`. */
  proposals: Proposal[];
  proposed?: Proposal;
  /** Why it cannot be done just as it was asked. */
  refusal?: Rejected;
  /** Where the umpire would put the piece. */
  placed?: Stance;
  hints?: AdviceReport[] | "thinking";
}

const NOTHING_PROPOSED = {
  target: undefined,
  proposals: [],
  proposed: undefined,
  refusal: undefined,
  placed: undefined,
};

export class Hand extends Watched<HandState> {
  readonly frame: Frame;
  readonly isUmpire: boolean;
  readonly #engine: RemoteEngine;
  readonly #inTurn = oneAtATime();
  /** Counts gestures, so that a late answer is dropped. */
  #gesture = 0;
  /** It stands in for the track that a group does not have. */
  #aimed?: Stance;
  #reach: Promise<Shape[]> = Promise.resolve([]);

  constructor(engine: RemoteEngine, frame: Frame, isUmpire: boolean) {
    super({ held: [], options: [], proposals: [] });
    this.#engine = engine;
    this.frame = frame;
    this.isUmpire = isUmpire;
    // Where the rules leave no choice of piece, it is taken already.
    const deeds = frame.options.filter((option) => !isDone(option));
    const [actor, ...others] = new Set(
      deeds.flatMap(({ pieces }) => pieces.slice(0, 1)).map((id) => wholeOf(frame, id)),
    );
    if (actor !== undefined && others.length === 0) this.take([actor]);
    if (deeds[0] && frame.options.length === 1) this.propose(deeds[0]);
  }

  get lead(): Piece | undefined {
    return this.frame.pieces.get(this.state.held[0] ?? -1);
  }

  /** Where the lead would stand. */
  get end(): Stance | undefined {
    const { proposed, placed, held } = this.state;
    const track = proposed?.tracks.findLast(({ piece }) => piece === held[0]);
    return placed ?? track?.path.at(-1) ?? this.#aimed ?? this.lead?.pose ?? undefined;
  }

  /** Where it was last dragged to, though it may not get there. */
  get aim(): Spot | undefined {
    return this.#aimed?.at;
  }

  mayMove(id: number): boolean {
    const piece = this.frame.pieces.get(id);
    return this.isUmpire || (piece?.side === this.frame.side && Boolean(piece?.can_act));
  }

  /** Where the lead may go, once that is known. */
  reach(): Promise<Shape[]> {
    return this.#reach;
  }

  take(held: number[]): void {
    this.cancel();
    this.set({ held, options: [], reach: undefined });
    const { game, side } = this.frame;
    const [piece] = held;
    this.#reach = Promise.resolve([]);
    if (piece === undefined || side === undefined || !this.mayMove(piece)) return;
    const ifStillHeld = (changes: Partial<HandState>): void => {
      if (this.state.held === held) this.set(changes);
    };
    this.#engine
      .attempt("options", { game, side, piece })
      .then((all) => ifStillHeld({ options: granted(all) ?? [] }));
    this.#reach = this.#engine
      .attempt("reach", { game, side, unit: piece })
      .then((all) => granted(all) ?? []);
    this.#reach.then((reach) => ifStillHeld({ reach }));
  }

  /** Adds a friend to those that move together, or takes it out. */
  toggle(id: number): void {
    const { held } = this.state;
    const friends = held.filter(
      (other) => this.frame.pieces.get(other)?.side === this.frame.pieces.get(id)?.side,
    );
    this.take(held.includes(id) ? held.filter((other) => other !== id) : [...friends, id]);
  }

  cancel(): void {
    this.#gesture++;
    this.#aimed = undefined;
    this.set(NOTHING_PROPOSED);
  }

  /** Shows an action, to be confirmed. */
  async propose(choice: Choice): Promise<void> {
    const gesture = ++this.#gesture;
    const checked = await this.check(choice);
    if (gesture !== this.#gesture) return;
    const proposed = granted(checked);
    const refusal = checked instanceof Rejected ? checked : undefined;
    this.#aimed = undefined;
    this.set({ ...NOTHING_PROPOSED, proposals: proposed ? [proposed] : [], proposed, refusal });
  }

  async check(choice: Choice): Promise<Proposal | Rejected> {
    const { game, side = 0 } = this.frame;
    const cost = await this.#engine.attempt("check", { game, side, action: choice.action });
    return cost instanceof Rejected ? cost : { ...choice, ...cost };
  }

  /** Brings the lead as near as it may come `to` a place. At the end of a gesture, `pointed` is what lies under it. */
  async drag(to: Spot, facing?: number, pointed?: { at: Pointed; slack: number }): Promise<void> {
    const { game, side } = this.frame;
    const { held } = this.state;
    const inward = 2 * to[1] < this.frame.scene.size[1] ? 180 : 0;
    const aimed = { at: to, facing: facing ?? this.end?.facing ?? inward };
    if (this.isUmpire) return this.set({ placed: aimed });
    if (side === undefined) return;
    const gesture = this.#gesture;
    await this.#inTurn(async () => {
      const answer = await this.#engine.attempt("drag", { game, side, pieces: held, to, facing });
      const dragged = granted(answer);
      const end = dragged?.tracks.findLast(({ piece }) => piece === held[0])?.path.at(-1);
      const isAlone = held.length === 1 && facing === undefined;
      const meant = pointed && isAlone ? await this.#meanings(pointed.at) : { legal: [] };
      if (gesture !== this.#gesture) return;
      const others = meant.legal.filter(({ order }) => order !== dragged?.order);
      const target = pointed && "unit" in pointed.at ? pointed.at.unit : undefined;
      const isAnAttack = target !== undefined && dragged?.fights.length === 0;
      const proposals = (isAnAttack ? [...others, dragged] : [dragged, ...others]).filter(
        (it) => it !== undefined,
      );
      const fallsShort = end && pointed && distance(end.at, to) > pointed.slack;
      const isRefused = answer instanceof Rejected && proposals.length === 0;
      const refusal = isRefused ? (meant.refusal ?? answer) : fallsShort ? meant.refusal : undefined;
      this.#aimed = dragged && aimed;
      this.set({ target, proposals, proposed: proposals[0], refusal });
    });
  }

  /** Points the lead at an enemy. If that can mean nothing, the enemy is taken instead. */
  async aimAt(target: number): Promise<void> {
    const gesture = ++this.#gesture;
    const { legal, refusal } = await this.#meanings({ unit: target });
    if (gesture !== this.#gesture) return;
    if (legal.length === 0 && !refusal) return this.take([wholeOf(this.frame, target)]);
    this.#aimed = undefined;
    this.set({ target, proposals: legal, proposed: legal[0], refusal: legal[0] ? undefined : refusal });
  }

  async hint(): Promise<void> {
    const { game, side } = this.frame;
    if (side === undefined) return;
    this.set({ hints: "thinking" });
    const answer = await this.#engine.attempt("advise", { game, side, seed: newSeed(), effort: HINT_EFFORT });
    const hints = granted(answer)?.advice.slice(0, HINTS) ?? [];
    this.set({ hints });
    if (hints[0]) await this.propose(hints[0]);
  }

  async #meanings(at: Pointed): Promise<{ legal: Proposal[]; refusal?: Rejected }> {
    const { game, side } = this.frame;
    const [unit] = this.state.held;
    if (side === undefined || unit === undefined) return { legal: [] };
    const choices = granted(await this.#engine.attempt("intend", { game, side, unit, at })) ?? [];
    const checked = await Promise.all(choices.slice(0, MEANINGS).map((choice) => this.check(choice)));
    return {
      legal: checked.flatMap((it) => granted(it) ?? []),
      refusal: checked.find((it) => it instanceof Rejected),
    };
  }
}
