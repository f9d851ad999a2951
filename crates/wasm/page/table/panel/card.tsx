import type { Piece } from "mitraille/types/results";
import type { ComponentChildren } from "preact";
import { capitalised } from "../../common/text.js";

export function Strength({ piece: { strength, full } }: { piece: Piece }) {
  return typeof strength === "number" && full ? (
    <span class="strength">
      {strength}/{full}
    </span>
  ) : null;
}

/** All that the viewer knows of a piece. */
export function Card({ piece, children }: { piece: Piece; children?: ComponentChildren }) {
  return (
    <div class={`piece side-${piece.side}`}>
      <div class="title">
        <h2>{piece.name}</h2>
        <Strength piece={piece} />
        {children}
      </div>
      <dl>
        {piece.facts.map(({ id, label, value }) => (
          <div key={id}>
            <dt>{capitalised(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
