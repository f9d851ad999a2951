// Places in the scene.

import type { Piece, Shape, Stance } from "mitraille/types/results";

export type Spot = [number, number];

export function distance([x, y]: Spot, [toX, toY]: Spot): number {
  return Math.hypot(toX - x, toY - y);
}

/** `at`, moved as far as it is `from` one place `to` another. */
export function shifted(at: Spot, from: Spot, to: Spot): Spot {
  return [Math.round(at[0] + to[0] - from[0]), Math.round(at[1] + to[1] - from[1])];
}

/** In whole degrees, clockwise from the top. */
export function bearing([x, y]: Spot, [toX, toY]: Spot): number {
  return (Math.round((Math.atan2(toX - x, y - toY) * 180) / Math.PI) + 360) % 360;
}

export function ahead({ at: [x, y], facing }: Stance, length: number): Spot {
  const angle = (facing * Math.PI) / 180;
  return [x + length * Math.sin(angle), y - length * Math.cos(angle)];
}

export function middle(spots: Spot[]): Spot | undefined {
  const mean = (axis: 0 | 1): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return spots.length > 0 ? [mean(0), mean(1)] : undefined;
}

export function centreOf(piece: Piece | undefined): Spot | undefined {
  return middle(piece?.outline ?? []) ?? piece?.pose?.at;
}

/** The shortest turn `from` one facing `to` another. */
export function turn(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

/** The CSS transform that takes what is drawn `from` one place `to` another, turned by so many degrees. */
export function carried([x, y]: Spot, [toX, toY]: Spot, degrees: number): string {
  return `translate(${toX}px, ${toY}px) rotate(${degrees}deg) translate(${-x}px, ${-y}px)`;
}

/** Whether a piece's picture turns with it. */
export function hasFront(piece: Piece | undefined): boolean {
  return piece?.kind === "unit" || piece?.kind === "base";
}

/** Whether `at` is in `shape`, or within so much `slack` of it. */
export function isNear(shape: Shape, at: Spot, slack: number): boolean {
  if (shape.shape === "circle") return distance(shape.centre, at) <= shape.radius + slack;
  if (shape.shape !== "polygon") return false;
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  const path = new Path2D(`M${shape.points.join(" ")}z`);
  if (canvas) canvas.lineWidth = 2 * slack;
  return Boolean(canvas?.isPointInPath(path, ...at) || canvas?.isPointInStroke(path, ...at));
}
