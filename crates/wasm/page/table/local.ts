// A game that the page referees itself: who sees it, the bots' turns, and keeping it.

import { Rejected } from "mitraille";
import type { Viewer } from "mitraille/types/request";
import type { Opened, Progress, Side } from "mitraille/types/results";
import type { RemoteEngine } from "../common/remote.js";
import type { Keeper } from "../common/store.js";
import { look, turnOf } from "./frame.js";
import { type Match, PLAYERS, type Seats } from "./match.js";
import { Past } from "./past.js";
import { type Amendment, Session } from "./session.js";

/** How long bots play unseen, in milliseconds, before the table is drawn again. */
const SLICE = 400;

export class LocalSession extends Session {
  #engine: RemoteEngine;
  readonly #game: number;
  readonly #keeper: Keeper<Match>;
  #progress: Progress;
  #seated?: Side;
  #past?: Past;
  #isClosed = false;

  constructor(engine: RemoteEngine, opened: Opened, seats: Seats, keeper: Keeper<Match>) {
    super(opened, seats);
    this.#engine = engine;
    this.#game = opened.game;
    this.#keeper = keeper;
    this.#progress = opened;
    // Only a new game is written now, so that two tabs may look at an old one.
    this.do(() => (keeper.state.id ? this.#show() : this.#keep().then(() => this.#show())));
  }

  get keeper(): Keeper<Match> {
    return this.#keeper;
  }

  close(): void {
    this.#isClosed = true;
    this.skip();
    this.do(async () => {
      await this.#past?.close();
      await this.#engine.call("close", { game: this.#game });
    });
  }

  speak(engine: RemoteEngine): void {
    if (engine.language === this.#engine.language) return;
    this.#engine = engine;
    this.do(async () => {
      // Only an opening gives the title and the briefing.
      const copy = await engine.call("load", { file: await this.save() });
      await engine.call("close", { game: copy.game });
      this.set({ opened: { ...copy, game: this.#game }, news: [], rejected: undefined });
      await this.#show();
    });
  }

  save(): Promise<object> {
    return this.#engine.call("save", { game: this.#game }) as Promise<object>;
  }

  act(action: unknown): void {
    const side = this.state.frame?.side;
    if (side !== undefined)
      this.decide(() => this.#apply(side, action, this.state.seats.realDice !== "none"));
  }

  /** Goes on with the action that waits for dice: with these `faces`, or else with the game's own. */
  throw(faces: number[] | undefined): void {
    const { throwing } = this.state;
    if (throwing) this.decide(() => this.#apply(throwing.side, throwing.action, faces ?? false));
  }

  putDiceDown(): void {
    this.set({ throwing: undefined });
  }

  undo(): void {
    const side = this.#seated ?? this.#human;
    if (side !== undefined) this.#change((at) => this.#engine.attempt("undo", { ...at, side }));
  }

  concede(side: Side): void {
    this.do(async () => this.#settle(await this.#engine.attempt("concede", { ...this.#at, side })));
  }

  amend(change: Amendment): void {
    this.#change((at) => this.#engine.attempt("amend", { ...at, ...change }));
  }

  sitDown(): void {
    this.decide(async () => {
      this.#seated = this.state.awaited;
      await this.#show();
    });
  }

  setUmpire(isUmpire: boolean): void {
    this.do(async () => {
      this.set({ isUmpire, throwing: undefined, news: [] });
      await this.#show();
    });
  }

  setSeats(seats: Seats): void {
    this.do(async () => {
      this.set({ seats, throwing: undefined });
      await this.#keep();
      await this.#show();
    });
  }

  /** Shows the table as it was after so many actions; by default, as the last turn began. It may then run on. */
  review(actions: number | undefined, run: "still" | "step" | "on"): void {
    this.do(async () => {
      const of = this.#progress.actions;
      const { viewer } = await this.#seating();
      this.#past ??= new Past(await this.save());
      const past = this.#past;
      const showPast = async (at: number, isAnimated: boolean): Promise<void> => {
        const game = await past.at(this.#engine, at);
        const news = await this.#engine.call("events", { game, viewer, since: Math.max(0, at - 1) });
        if (isAnimated) await this.animate(news);
        this.set({ frame: await look(this.#engine, { game, viewer }, this.state.frame), news });
      };
      const first = actions ?? (await past.lastTurn(this.#engine));
      this.set({ review: { of, isRunning: run === "on" }, throwing: undefined });
      await showPast(first, run === "step");
      for (let at = first + 1; run === "on" && at <= of && !this.hasMoreWork; at++) await showPast(at, true);
      this.set({ review: { of, isRunning: false } });
      if (actions === undefined && !this.hasMoreWork) await this.#show();
    });
  }

  /** Stops a review that is running, where it is. */
  pause(): void {
    this.stage?.skip();
    this.do(async () => {});
  }

  endReview(): void {
    this.stage?.skip();
    this.do(() => this.#show());
  }

  /** Plays on from an earlier moment. The game as it was is kept too. */
  rewind(to: number): void {
    this.decide(async () => {
      const answer = await this.#engine.attempt("rewind", { ...this.#at, to });
      if (!(answer instanceof Rejected)) await this.#keeper.branch(await this.#match());
      await this.#settle(answer);
    });
  }

  get #at(): { game: number; expect: number } {
    return { game: this.#game, expect: this.#progress.actions };
  }

  /** The one side that a human plays, if there is just one. */
  get #human(): Side | undefined {
    const humans = ([0, 1] as const).filter((side) => this.state.seats.players[side] === "human");
    return humans.length === 1 ? humans[0] : undefined;
  }

  #change(ask: (at: { game: number; expect: number }) => Promise<Progress | Rejected>): void {
    this.decide(async () => this.#settle(await ask(this.#at)));
  }

  async #apply(side: Side, action: unknown, real: boolean | number[]): Promise<void> {
    const dice = real === true ? [] : real || undefined;
    const answer = await this.#engine.attempt("apply", { ...this.#at, side, action, dice });
    const isAboutDice =
      answer instanceof Rejected && (answer.error?.kind === "dice" || Boolean(dice?.length));
    this.set({ throwing: isAboutDice ? { side, action, faces: dice ?? [], asking: answer } : undefined });
    if (!isAboutDice) await this.#settle(answer);
  }

  /** Keeps a change, and then shows it. */
  async #settle(answer: Progress | Rejected): Promise<void> {
    this.set({ rejected: answer instanceof Rejected ? answer : undefined });
    if (answer instanceof Rejected) return;
    const [since, viewer] = [this.#progress.actions, this.state.frame?.viewer ?? "spectator"];
    this.#progress = answer;
    await this.#past?.close();
    this.#past = undefined;
    await this.#keep();
    const news =
      since < answer.actions ? await this.#engine.call("events", { game: this.#game, viewer, since }) : [];
    if (this.isAnimated) await this.animate(news);
    // A move that says nothing leaves the last roll in view.
    if (news.length > 0 || since > answer.actions) this.set({ news });
    await this.#show();
  }

  /** The bots play. */
  protected async goOn(): Promise<void> {
    const isFree = (): boolean => {
      const { isUmpire, throwing, review } = this.state;
      return !this.hasMoreWork && !this.#isClosed && !isUmpire && !throwing && !review;
    };
    const { players, realDice, seed } = this.state.seats;
    const botOf = (progress: Progress) =>
      progress.status === "deciding" ? PLAYERS[players[progress.side]] : undefined;
    for (let bot = botOf(this.#progress); bot && isFree(); bot = botOf(this.#progress)) {
      let progress = this.#progress;
      const choice =
        realDice === "all" && (await this.#engine.call("suggest", { ...this.#at, ...bot, seed }));
      if (choice && progress.status === "deciding") {
        await this.#apply(progress.side, choice.action, true);
        if (!this.state.rejected) continue;
      }
      const until = performance.now() + (this.isAnimated || choice ? 0 : SLICE);
      do {
        progress = await this.#engine.call("bot", {
          game: this.#game,
          expect: progress.actions,
          ...bot,
          seed,
        });
        bot = botOf(progress);
      } while (bot && performance.now() < until);
      await this.#settle(progress);
    }
  }

  /** Whose eyes the table is seen through, and the side that the user decides for. */
  async #seating(): Promise<{ viewer: Viewer; side?: Side; awaited?: Side }> {
    const progress = this.#progress;
    const { players } = this.state.seats;
    if (progress.status === "over" || this.state.isUmpire) return { viewer: "umpire" };
    const { side } = progress;
    if (players.some((player) => player !== "human")) {
      this.#seated = undefined;
      return { viewer: this.#human ?? "spectator", side: this.#human === side ? side : undefined };
    }
    if (this.#seated !== side && (await this.#engine.call("secrecy", { game: this.#game }))) {
      return { viewer: "spectator", awaited: side };
    }
    this.#seated = side;
    return { viewer: side, side };
  }

  async #show(): Promise<void> {
    const { awaited, ...seating } = await this.#seating();
    const frame = await look(this.#engine, { game: this.#game, ...seating }, this.state.frame);
    const { news, review, frame: last } = this.state;
    // What one player saw may be a secret from the next.
    const isOthers =
      awaited !== undefined || review || (last?.viewer === "umpire" && frame.viewer !== "umpire");
    const since = Math.max(0, frame.progress.actions - 1);
    const seen = isOthers
      ? await this.#engine.call("events", { game: this.#game, viewer: frame.viewer, since })
      : news;
    this.set({ frame, awaited, review: undefined, news: seen });
  }

  async #match(): Promise<Match> {
    const progress = await this.#engine.call("status", { game: this.#game });
    const isOver = progress.status === "over";
    const turn = turnOf(progress);
    return { save: await this.save(), seats: this.state.seats, title: this.title, turn, isOver };
  }

  async #keep(): Promise<void> {
    await this.#keeper.keep(await this.#match());
  }
}
