// What a tap, a drag or a key on the map means.

import { type D3DragEvent, drag } from "d3-drag";
import { pointer, select } from "d3-selection";
import type { Pointed } from "mitraille/types/request";
import { wholeOf, withMembers } from "../frame.js";
import type { Hand } from "../hand.js";
import { type Camera, STILL } from "./camera.js";
import { bearing, distance, hasFront, isNear, type Spot, shifted } from "./geometry.js";

/** How far from a thing, in pixels, a finger may land and still mean it. */
const FINGER = 18;
/** How far a key takes a ghost, in pixels, and how far it turns it, in degrees. */
const NUDGE = 16;
const TWIST = 15;

export type Tool = "ruler" | "group" | undefined;

export interface Scope {
  hand: Hand;
  camera: Camera;
  tool: Tool;
  measure: (line: Spot[]) => void;
  measured: Spot[];
  confirm: () => void;
}

/** What a drag does as the pointer goes `to` a place. */
type Pull = (to: Spot, end: Event | undefined) => void;

/** It must come before the camera, which then gets the drags that take nothing. */
export function listenForDrags(svg: SVGSVGElement, scope: () => Scope): void {
  type Subject = { x: number; y: number; from: Spot; pull: Pull; hasMoved?: boolean };
  type Dragged = D3DragEvent<SVGSVGElement, unknown, Subject>;
  const follow = ({ subject, x, y, type, sourceEvent }: Dragged): void => {
    subject.hasMoved ||= distance(subject.from, [x, y]) > STILL;
    if (subject.hasMoved)
      subject.pull(scope().camera.spotAt([x, y]), type === "end" ? sourceEvent : undefined);
  };
  const behaviour = drag<SVGSVGElement, unknown, Subject | undefined>()
    .container(svg)
    .clickDistance(STILL)
    .subject(({ x, y, sourceEvent }: Dragged) => {
      const pull = pullAt(svg, scope(), scope().camera.spotAt([x, y]), sourceEvent);
      return pull && { x, y, from: [x, y], pull };
    })
    .on("drag end", follow);
  select(svg).call(behaviour);
}

function pullAt(
  svg: SVGSVGElement,
  scope: Scope,
  from: Spot,
  event: MouseEvent | TouchEvent,
): Pull | undefined {
  const { hand, camera, tool, measure } = scope;
  const isTouch = "touches" in event;
  if (isTouch && event.touches.length > 1) return undefined;
  if (tool === "ruler") return (to) => measure([from, to]);
  const { end } = hand;
  const target = event.target as Element;
  if (end && target.closest(".handle")) return (to) => hand.drag(end.at, bearing(end.at, to));

  const isGhost = Boolean(target.closest(".ghost"));
  const inHand = withMembers(hand.frame, hand.state.held);
  const pile = piecesAt(svg, event, isTouch ? FINGER : 0);
  const touched = isGhost
    ? hand.lead?.id
    : (pile.find((id) => inHand.includes(id)) ?? pile.find((id) => hand.mayMove(id)));
  if (touched === undefined) return undefined;
  const isHeld = inHand.includes(touched);
  const taken =
    isHeld && !hand.state.held.includes(touched) ? hand.lead?.id : isHeld ? touched : whole(hand, touched);
  const start = isGhost ? end?.at : hand.frame.pieces.get(taken ?? -1)?.pose?.at;
  // A finger on any other piece is panning, since on a crowded table it can hardly miss one.
  if (taken === undefined || !start || !hand.mayMove(taken) || (isTouch && !isHeld)) return undefined;
  return (to, last) => {
    if (hand.lead?.id !== taken)
      hand.take([taken, ...(isHeld ? hand.state.held : []).filter((id) => id !== taken)]);
    const place = shifted(start, from, to);
    hand.drag(
      place,
      undefined,
      last && { at: pointedAt(svg, hand, last, place), slack: FINGER * camera.state.pixel },
    );
  };
}

export async function tap(svg: SVGSVGElement, scope: Scope, event: MouseEvent): Promise<void> {
  const { hand, camera, tool, measure, measured, confirm } = scope;
  const at = camera.spotAt(pointer(event, svg));
  const slack = FINGER * camera.state.pixel;
  if (tool === "ruler") return measure(measured.length === 1 ? [...measured, at] : [at]);
  if ((event.target as Element).closest(".handle")) return;
  if ((event.target as Element).closest(".ghost")) return confirm();

  const { lead } = hand;
  const pile = piecesAt(svg, event, 0);
  if (lead && pile.length === 0 && tool !== "group") {
    const isReached = (await hand.reach()).some((shape) => isNear(shape, at, slack));
    if (isReached || (hand.isUmpire && !lead.pose))
      return hand.drag(at, undefined, { at: { place: at }, slack });
  }
  // Where a leader or a marker lies on a unit, each tap takes the next.
  const next = lead && pile.includes(lead.id) ? pile[(pile.indexOf(lead.id) + 1) % pile.length] : undefined;
  const isTroops = (id: number): boolean =>
    hand.frame.pieces.get(id)?.side !== lead?.side && hasFront(hand.frame.pieces.get(id));
  const touched =
    next ?? pile.find((id) => hand.mayMove(id)) ?? pile.find(isTroops) ?? piecesAt(svg, event, FINGER)[0];
  if (touched === undefined) return hand.take([]);
  const isEnemy = hand.frame.pieces.get(touched)?.side !== lead?.side;
  if (tool === "group" || event.shiftKey) return hand.toggle(whole(hand, touched));
  if (lead && isEnemy && !hand.isUmpire && hand.mayMove(lead.id)) return hand.aimAt(touched);
  // A second tap goes from a group to one of its figures.
  hand.take([lead?.id === wholeOf(hand.frame, touched) ? touched : whole(hand, touched)]);
}

/** Arrows move the ghost, and with Shift they turn it. Says whether the key was used. */
export function press(
  { hand, camera, confirm }: Scope,
  { key, shiftKey }: KeyboardEvent,
  middle: Spot,
): boolean {
  const way = ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as const)[
    key as "ArrowUp"
  ] as readonly [number, number] | undefined;
  const { lead, end } = hand;
  if (key === "+" || key === "-") camera.zoomBy(key === "+" ? 1.5 : 1 / 1.5);
  else if (key === "Enter") confirm();
  else if (way && lead && hand.mayMove(lead.id)) {
    const step = NUDGE * camera.state.pixel;
    if (shiftKey && end) hand.drag(end.at, (end.facing + 360 + TWIST * (way[0] || way[1])) % 360);
    else hand.drag(shifted(hand.aim ?? end?.at ?? middle, [0, 0], [way[0] * step, way[1] * step]));
  } else return false;
  return true;
}

/** The umpire moves each figure alone, and so does a player where only it can act. */
function whole(hand: Hand, id: number): number {
  const group = wholeOf(hand.frame, id);
  return hand.isUmpire || (hand.mayMove(id) && !hand.mayMove(group)) ? id : group;
}

function pointedAt(svg: SVGSVGElement, hand: Hand, event: Event, place: Spot): Pointed {
  const unit = piecesAt(svg, event, 0).findLast((id) => hand.frame.pieces.get(id)?.side !== hand.lead?.side);
  return unit === undefined ? { place } : { unit };
}

/** The pieces under the pointer, the topmost first; or failing any, those within so many pixels, the nearest first. */
function piecesAt(svg: SVGSVGElement, event: Event, slack: number): number[] {
  const point = "changedTouches" in event ? (event as TouchEvent).changedTouches[0] : (event as MouseEvent);
  const { clientX: x = 0, clientY: y = 0 } = point ?? {};
  const gapTo = (element: Element): number => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
  };
  const under = document
    .elementsFromPoint(x, y)
    .flatMap((element) => element.closest("[data-piece].body") ?? []);
  const near = (): Element[] =>
    [...svg.querySelectorAll("[data-piece].body")]
      .filter((element) => gapTo(element) < slack)
      .sort((one, other) => gapTo(one) - gapTo(other));
  return [
    ...new Set(
      (under.length > 0 ? under : near()).map((element) => Number(element.getAttribute("data-piece"))),
    ),
  ];
}
