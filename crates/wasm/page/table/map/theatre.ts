// Shows events on the map, one after another, over the frame that came before them.

import type { EventReport, Stance, Trail } from "mitraille/types/results";
import { Watched } from "../../common/watched.js";
import type { Frame } from "../frame.js";
import type { Stage } from "../session.js";
import type { Camera } from "./camera.js";
import { carried, centreOf, hasFront, type Spot, turn } from "./geometry.js";

/** How long each takes, in milliseconds. */
const MOVE = 420;
const FIGHT = 1100;
const ROLL = 650;

/** The faces that led to an event, a roll at a time. */
export function rollsOf(event: EventReport): number[][] {
  return event.steps.flatMap((step) => (step.kind === "roll" && step.faces.length > 0 ? [step.faces] : []));
}

/** Its state is the event being shown, and the line of its fire or its blow. */
export class Theatre extends Watched<{ event?: EventReport; shot?: Spot[] }> implements Stage {
  #set?: { world: SVGGElement; frame: Frame; camera: Camera };
  #animations: Animation[] = [];
  #isSkipping = false;

  /** The marks are those of `frame` now, so none is displaced. */
  setUp(world: SVGGElement, frame: Frame, camera: Camera): void {
    this.#set = { world, frame, camera };
    for (const animation of this.#animations.splice(0)) animation.cancel();
  }

  skip(): void {
    this.#isSkipping = true;
    for (const animation of this.#animations) animation.finish();
  }

  async play(events: EventReport[]): Promise<void> {
    if (!this.#set) return;
    const { world, frame, camera } = this.#set;
    const moved = new Map<number, { from: Stance; to: Spot }>();
    const placeOf = (id: number): Spot | undefined => moved.get(id)?.to ?? centreOf(frame.pieces.get(id));
    this.#isSkipping = false;
    for (const event of events) {
      const tracks = event.tracks?.filter(({ path }) => path.length > 1) ?? [];
      const [first = -1] = event.pieces;
      const foe = event.pieces.find((id) => frame.pieces.get(id)?.side !== frame.pieces.get(first)?.side);
      const hasDice = rollsOf(event).length > 0;
      const shot =
        hasDice && foe !== undefined ? [first, foe].map(placeOf).filter((it) => it !== undefined) : [];
      const duration = tracks.length > 0 ? MOVE : shot.length > 1 ? FIGHT : hasDice ? ROLL : 0;
      // A page that is not shown would hold up the game.
      if (this.#isSkipping || duration === 0 || document.hidden) continue;
      this.set({ event, shot: shot.length > 1 ? shot : undefined });
      for (const track of tracks) this.#move(track, moved);
      camera.reveal(event.pieces.map(placeOf).filter((it) => it !== undefined));
      const clock = world.animate([], duration);
      this.#animations.push(clock);
      await clock.finished.catch(() => {});
    }
    this.set({ event: undefined, shot: undefined });
  }

  #move({ piece, path }: Trail, moved: Map<number, { from: Stance; to: Spot }>): void {
    const [from, last] = [moved.get(piece)?.from ?? path[0], path.at(-1)];
    if (!this.#set || !from || !last) return;
    const turns = hasFront(this.#set.frame.pieces.get(piece));
    let degrees = 0;
    const keyframes = path.map(({ at, facing }) => {
      degrees += turn(from.facing + degrees, facing);
      return { transform: carried(from.at, at, turns ? degrees : 0) };
    });
    moved.set(piece, { from, to: last.at });
    for (const mark of this.#set.world.querySelectorAll(`[data-piece="${piece}"]`)) {
      const timing = { duration: MOVE, easing: "ease-in-out", fill: "forwards" } as const;
      const isName = mark.matches(".as-ink:has(text)");
      this.#animations.push(mark.animate(isName ? { opacity: [0, 0] } : keyframes, timing));
    }
  }
}
