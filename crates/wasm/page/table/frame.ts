import type { Viewer } from "mitraille/types/request";
import type { Choice, Piece, Progress, Scene, Scoreboard, Side } from "mitraille/types/results";
import type { RemoteEngine } from "../common/remote.js";

/** All that is shown of one moment of a game. */
export interface Frame {
  game: number;
  viewer: Viewer;
  progress: Progress;
  scene: Scene;
  /** The engine's picture, for its ground and its key. */
  picture: string;
  pieces: Map<number, Piece>;
  score: Scoreboard;
  /** The side that the user is to decide for, and what it may do. */
  side?: Side;
  options: Choice[];
}

export async function look(
  engine: RemoteEngine,
  { game, viewer, side }: Pick<Frame, "game" | "viewer" | "side">,
  last: Frame | undefined,
): Promise<Frame> {
  const [progress, scene, pieces, score, options] = await Promise.all([
    engine.call("status", { game }),
    engine.call("scene", { game, viewer }),
    engine.call("pieces", { game, viewer }),
    engine.call("score", { game, viewer }),
    side === undefined ? [] : engine.call("options", { game, side }),
  ]);
  const isSameGround = last && groundOf(last.scene) === groundOf(scene);
  const picture = isSameGround ? last.picture : await engine.call("svg", { game, viewer });
  const byId = new Map(pieces.map((piece) => [piece.id, piece]));
  return { game, viewer, progress, scene, picture, pieces: byId, score, side, options };
}

function groundOf(scene: Scene): string {
  return JSON.stringify(scene.marks.filter((mark) => mark.looks && mark.shape !== "label"));
}

/** The turn being played, or the last one played. */
export function turnOf(progress: Progress): number {
  return progress.status === "over" ? progress.turns : progress.turn;
}

/** The word that every action is tagged with. */
export function verbOf(choice: Choice): string {
  return (choice.action as { action: string }).action;
}

export function isDone(choice: Choice): boolean {
  return verbOf(choice) === "done";
}

/** The group that a figure is taken with, or else the piece itself. */
export function wholeOf(frame: Frame, id: number): number {
  const parent = frame.pieces.get(frame.pieces.get(id)?.parent ?? -1);
  return parent?.kind === "group" ? parent.id : id;
}

/** A piece, and all that belong to it. */
export function withMembers(frame: Frame, ids: number[]): number[] {
  const members = [...frame.pieces.values()].filter(({ parent }) => ids.includes(parent ?? -1));
  return [...ids, ...members.map(({ id }) => id)];
}

/** Those that have yet to act, a group standing for its figures, and a command for its leader. */
export function actorsOf(frame: Frame): Piece[] {
  const able = [...frame.pieces.values()].filter((piece) => piece.can_act && frame.side !== undefined);
  const wholes = able.filter(
    ({ kind, parent }) => kind === "unit" || !frame.pieces.get(parent ?? -1)?.can_act,
  );
  // Those that the engine lists first come first.
  const leads = frame.options.map(({ pieces }) => pieces[0]);
  const rank = ({ id }: Piece): number => (leads.includes(id) ? leads.indexOf(id) : leads.length);
  return wholes.sort((one, other) => rank(one) - rank(other));
}
