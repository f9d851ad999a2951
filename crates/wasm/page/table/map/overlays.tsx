// What is drawn over the scene. A `pixel` is how much of the scene one covers.

import type { Shape, Stance, Trail } from "mitraille/types/results";
import { usePage } from "../../common/context.js";
import { type Frame, withMembers } from "../frame.js";
import type { Hand } from "../hand.js";
import { ahead, carried, centreOf, distance, hasFront, type Spot, turn } from "./geometry.js";
import { Drawn, isBody, Marks } from "./marks.js";

/** How far ahead of a piece its handle is, in pixels. */
const HANDLE = 46;

export function Shading({ shapes, as }: { shapes: Shape[]; as: string }) {
  return (
    <g class={as}>
      {shapes.map((shape, index) => (
        <Drawn key={index} shape={shape} />
      ))}
    </g>
  );
}

export function Outlines({ frame, pieces, as }: { frame: Frame; pieces: number[]; as: string }) {
  const bodies = frame.scene.marks.filter((mark) => isBody(mark) && pieces.includes(mark.unit ?? -1));
  return <Shading shapes={bodies} as={`outline ${as}`} />;
}

/** Where the pieces would go, and whom they would fight. */
export function Ghosts({ hand, pixel }: { hand: Hand; pixel: number }) {
  const { frame, lead, aim } = hand;
  const { proposed, placed } = hand.state;
  const tracks: Trail[] = placed && lead ? [{ piece: lead.id, path: [placed] }] : (proposed?.tracks ?? []);
  const endOf = (id: number): Spot | undefined =>
    tracks.findLast(({ piece }) => piece === id)?.path.at(-1)?.at ?? centreOf(frame.pieces.get(id));
  const marker = [...frame.pieces.values()].find(
    ({ kind, parent }) => kind === "marker" && parent === lead?.id,
  );
  // A plan or an arrow moves nothing yet, so it has no track.
  const bare = proposed && tracks.length === 0 && proposed.fights.length === 0 && aim && hand.end;
  return (
    <g>
      {tracks.map(({ piece, path }, index) => (
        <Ghost key={index} frame={frame} id={piece} path={path} pixel={pixel} />
      ))}
      {bare && lead && (
        <Ghost
          frame={frame}
          id={hasFront(lead) ? lead.id : -1}
          path={[lead.pose ?? marker?.pose ?? bare, bare]}
          pixel={pixel}
        />
      )}
      {proposed?.fights.map(({ pieces: [attacker = -1, defender = -1] }, index) => {
        const [from, to] = [endOf(attacker), endOf(defender)];
        return from && to && <polyline key={index} class="aim" points={`${from} ${to}`} />;
      })}
    </g>
  );
}

function Ghost({ frame, id, path, pixel }: { frame: Frame; id: number; path: Stance[]; pixel: number }) {
  const [piece, end] = [frame.pieces.get(id), path.at(-1)];
  const own = frame.scene.marks.filter(
    (mark) => mark.unit === id && !(mark.style === "ink" && mark.shape === "label"),
  );
  if (!end) return null;
  const from = piece?.pose;
  return (
    <>
      <polyline class="path" points={path.map(({ at }) => at).join(" ")} />
      {from && own.length > 0 ? (
        <g
          class="ghost"
          style={{ transform: carried(from.at, end.at, hasFront(piece) ? turn(from.facing, end.facing) : 0) }}
        >
          <Marks marks={own} />
        </g>
      ) : (
        <g
          class={`ghost token side-${piece?.side ?? frame.side}`}
          style={{ transform: `${carried([0, 0], end.at, end.facing)} scale(${pixel})` }}
        >
          {hasFront(piece) ? (
            <path d="M-16 16V0H-5L0-6 5 0H16V16z" />
          ) : (
            <circle r={piece?.kind === "figure" ? 6 : 10} />
          )}
        </g>
      )}
    </>
  );
}

/** Dragged round a piece or its ghost, it sets the facing. */
export function Handle({ end, pixel }: { end: Stance; pixel: number }) {
  const tip = ahead(end, HANDLE * pixel);
  return (
    <>
      <polyline class="stalk" points={`${end.at} ${tip}`} />
      <g class="handle" style={{ transform: `${carried([0, 0], tip, end.facing)} scale(${pixel})` }}>
        <circle r="18" class="grip" />
        <circle r="10" />
        <path d="M-6 2a7 7 0 0 1 12 0M-6-2v4h4M6-2v4h-4" />
      </g>
    </>
  );
}

export function Ruler({
  frame,
  line: [from, to = from],
  pixel,
}: {
  frame: Frame;
  line: Spot[];
  pixel: number;
}) {
  const { language } = usePage();
  if (!from || !to) return null;
  const { unit = "", length = 1000 } = frame.scene.scale ?? {};
  const figure = (distance(from, to) / length).toLocaleString(language, { maximumFractionDigits: 1 });
  return (
    <g class="ruler">
      <polyline points={`${from} ${to}`} />
      {[from, to].map(([x, y], index) => (
        <circle key={index} cx={x} cy={y} r={4 * pixel} />
      ))}
      <text style={{ transform: `${carried([0, 0], to, 0)} scale(${pixel})` }} y="-16">
        {figure} {unit}
      </text>
    </g>
  );
}

/** The strength that each piece has lost since the frame `before`, rising from where it stood. */
export function Losses({ frame, before, pixel }: { frame: Frame; before: Frame; pixel: number }) {
  const losses = [...before.pieces.values()].flatMap((piece) => {
    const now = frame.pieces.get(piece.id);
    const lost = (piece.strength ?? 0) - (now?.strength ?? piece.strength ?? 0);
    const at = centreOf(now) ?? centreOf(piece);
    const isWhole = withMembers(before, [piece.id]).length > 1;
    return lost > 0 && at && !isWhole ? [{ id: piece.id, lost, at }] : [];
  });
  return (
    <g class="losses" key={frame.progress.actions}>
      {losses.map(({ id, lost, at }) => (
        <g key={id} style={{ transform: `${carried([0, 0], at, 0)} scale(${pixel})` }}>
          <text>−{lost}</text>
        </g>
      ))}
    </g>
  );
}
