// One game at the table, wherever it is refereed: what is shown of it, and the order in which work is done.

import type { Rejected } from "mitraille";
import type { Change } from "mitraille/types/request";
import type { EventReport, Opened, Side } from "mitraille/types/results";
import type { RemoteEngine } from "../common/remote.js";
import { trouble } from "../common/trouble.js";
import { Watched } from "../common/watched.js";
import type { Frame } from "./frame.js";
import type { Seats } from "./match.js";

/** Whatever shows events as they happen. */
export interface Stage {
  play(events: EventReport[]): Promise<void>;
  skip(): void;
}

/** An action that waits for real dice. */
export interface Throwing {
  side: Side;
  action: unknown;
  faces: number[];
  asking: Rejected;
}

export type Amendment = { piece: number; set: Change } | { points: number };

export interface SessionState {
  opened: Opened;
  seats: Seats;
  frame?: Frame;
  /** What has just happened, as the viewer saw it. */
  news: EventReport[];
  isBusy: boolean;
  isUmpire: boolean;
  /** The side that must take the screen before anything of its own is shown. */
  awaited?: Side;
  throwing?: Throwing;
  rejected?: Rejected;
  /** The frame is of an earlier moment, in a game of so many actions. */
  review?: { of: number; isRunning: boolean };
}

export abstract class Session extends Watched<SessionState> {
  stage?: Stage;
  #queue = Promise.resolve();
  #waiting = 0;
  #isSkipping = false;

  constructor(opened: Opened, seats: Seats) {
    super({ opened, seats, news: [], isBusy: true, isUmpire: false });
  }

  get title(): string {
    const { title, names } = this.state.opened;
    return title ?? names.sides.join(" – ");
  }

  /** Stops animating, until the user next decides. */
  skip(): void {
    this.#isSkipping = true;
    this.stage?.skip();
  }

  abstract speak(engine: RemoteEngine): void;
  abstract act(action: unknown): void;
  abstract undo(): void;
  abstract amend(change: Amendment): void;
  abstract setUmpire(isUmpire: boolean): void;
  abstract save(): Promise<object>;

  /** What happens by itself after each piece of work, until there is more. */
  protected abstract goOn(): Promise<void>;

  protected get hasMoreWork(): boolean {
    return this.#waiting > 0;
  }

  protected get isAnimated(): boolean {
    return this.state.seats.isAnimated && !this.#isSkipping;
  }

  protected async animate(news: EventReport[]): Promise<void> {
    if (news.length > 0 && !this.#isSkipping) await this.stage?.play(news);
  }

  /** Work is done in turn. */
  protected do(work: () => Promise<void>): void {
    this.#waiting++;
    this.set({ isBusy: true });
    const run = async (): Promise<void> => {
      this.#waiting--;
      try {
        await work();
        await this.goOn();
      } finally {
        if (this.#waiting === 0) {
          this.#isSkipping = false;
          this.set({ isBusy: false });
        }
      }
    };
    this.#queue = this.#queue.then(run).catch((error) => {
      trouble.set({ news: "broken" });
      reportError(error);
    });
  }

  /** A decision is about the table that the user saw, so one that comes while it is changing is dropped. */
  protected decide(work: () => Promise<void>): void {
    if (!this.state.isBusy) this.do(work);
  }
}
