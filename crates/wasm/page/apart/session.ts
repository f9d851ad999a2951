// A game that a host referees, as one of its seats sees it.

import { Rejected } from "mitraille";
import type { EventReport, Opened, Progress, Side } from "mitraille/types/results";
import { ELSEWHERE, granted, type RemoteEngine } from "../common/remote.js";
import { Watched } from "../common/watched.js";
import { look } from "../table/frame.js";
import { usualSeats } from "../table/match.js";
import { type Amendment, Session } from "../table/session.js";
import { type Line, opened } from "./host.js";

export interface Proposal {
  by: Side;
  outcome: "awaited" | "agreed" | "declined" | "withdrawn" | "impossible";
  text: string;
  /** The events from this count on would be taken back. */
  since?: number;
}

type Status = Progress & { proposal?: Proposal };
export type Seated = Opened & Status & { seat: Side | null; decided: number };

interface Notices {
  proposal?: Proposal;
  /** What happened while the player was away. */
  meanwhile: EventReport[];
  /** Why the host no longer knows the seat. */
  gone?: Rejected;
}

export async function ask<T>(
  line: Line,
  engine: RemoteEngine,
  method: string,
  params = {},
): Promise<T | Rejected> {
  const reply = opened<{ result: unknown }>(await line.ask(engine.language, method, params));
  return reply instanceof Rejected ? reply : (reply.result as T);
}

function openingOf(seated: Seated): Opened {
  return { ...seated, game: ELSEWHERE, warnings: [], differs: null };
}

export class HostedSession extends Session {
  readonly line: Line;
  readonly seat: Side | undefined;
  readonly notices = new Watched<Notices>({ meanwhile: [] });
  #engine: RemoteEngine;
  /** The seat's count: no later than the frame's, and the highest that was pushed. */
  #shown: number;
  #pushed = 0;

  /** The `engine` puts its questions about the game to the `line`. */
  constructor(engine: RemoteEngine, line: Line, seated: Seated) {
    super(openingOf(seated), usualSeats(["human", "human"]));
    this.#engine = engine;
    this.line = line;
    this.seat = seated.seat ?? undefined;
    this.#shown = seated.actions;
    this.do(async () => {
      if (this.seat !== undefined) this.notices.set({ meanwhile: await this.#events(seated.decided) });
      await this.#show();
    });
    line.listen((actions) => this.#hear(actions));
  }

  get army(): string | undefined {
    return this.seat === undefined ? undefined : this.state.opened.names.sides[this.seat];
  }

  speak(engine: RemoteEngine): void {
    if (engine.language === this.#engine.language) return;
    this.#engine = engine;
    this.do(async () => {
      const seated = granted(await ask<Seated>(this.line, engine, "seat"));
      if (!seated) return;
      this.set({ opened: openingOf(seated), news: [], rejected: undefined });
      if (this.notices.state.meanwhile[0])
        this.notices.set({ meanwhile: await this.#events(seated.decided) });
      await this.#show();
    });
  }

  act(action: unknown): void {
    this.decide(() => this.#change("apply", { expect: this.#shown, action }));
  }

  undo(): void {
    this.decide(() => this.#change("undo", { expect: this.#shown }));
  }

  amend(change: Amendment): void {
    this.decide(() => this.#change("amend", { expect: this.#shown, ...change }));
  }

  consent(agree: boolean): void {
    this.decide(() => this.#change("consent", { expect: this.#shown, agree }));
  }

  concede(): void {
    this.do(() => this.#change("concede", {}));
  }

  /** The player sees no more for it, and each change is only proposed. */
  setUmpire(isUmpire: boolean): void {
    this.do(async () => {
      this.set({ isUmpire });
      await this.#show();
    });
  }

  save(): Promise<object> {
    return this.#engine.call("save", { game: ELSEWHERE }) as Promise<object>;
  }

  protected async goOn(): Promise<void> {
    while (this.#pushed > this.#shown && !this.hasMoreWork && !this.notices.state.gone) await this.#catchUp();
  }

  async #hear(pushed: number | undefined): Promise<void> {
    const shown = this.#shown;
    const actions = pushed ?? (await this.#status())?.actions ?? shown;
    this.#pushed = Math.max(actions, this.#pushed);
    // A host that was put back from a backup counts from less.
    if (pushed === undefined && actions < shown) [this.#shown, this.#pushed] = [actions - 1, actions];
    if (this.#pushed > this.#shown && !this.state.isBusy) this.do(async () => {});
  }

  async #change(method: string, params: object): Promise<void> {
    const answer = await ask<Status>(this.line, this.#engine, method, params);
    // It was done at an earlier try, or the table has changed: either way, the table says.
    const isRejected = answer instanceof Rejected && answer.error?.kind !== "stale";
    this.set({ rejected: isRejected ? answer : undefined });
    if (isRejected) return;
    this.set({ isUmpire: false });
    this.notices.set({ meanwhile: [] });
    await this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    const news = await this.#events(Math.max(0, this.#shown));
    const status = await this.#status();
    if (document.hidden) this.notices.set({ meanwhile: [...this.notices.state.meanwhile, ...news] });
    if (this.isAnimated) await this.animate(news);
    // A move that says nothing leaves the last roll in view.
    if (news.length > 0 || status?.proposal) this.set({ news });
    await this.#show(status);
  }

  async #show(known?: Status): Promise<void> {
    const status = known ?? (await this.#status());
    if (!status) return;
    const isAsked = status.status === "deciding" && status.side === this.seat && !this.state.isUmpire;
    const seating = { viewer: this.seat ?? "spectator", side: isAsked ? this.seat : undefined } as const;
    const frame = await look(this.#engine, { game: ELSEWHERE, ...seating }, this.state.frame);
    this.#shown = status.actions;
    this.#pushed = Math.max(this.#pushed, frame.progress.actions);
    this.notices.set({ proposal: status.proposal });
    this.set({ frame });
  }

  async #status(): Promise<Status | undefined> {
    const status = await ask<Status>(this.line, this.#engine, "status");
    if (!(status instanceof Rejected)) return status;
    this.line.close();
    this.notices.set({ gone: status });
  }

  async #events(since: number): Promise<EventReport[]> {
    return granted(await ask<EventReport[]>(this.line, this.#engine, "events", { since })) ?? [];
  }
}
