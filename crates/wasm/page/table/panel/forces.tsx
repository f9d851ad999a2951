import type { Piece } from "mitraille/types/results";
import { usePage } from "../../common/context.js";
import { capitalised } from "../../common/text.js";
import { actorsOf, type Frame } from "../frame.js";
import type { Hand } from "../hand.js";
import { Strength } from "./card.js";

function factOf(piece: Piece, id: string): string | undefined {
  return piece.facts.find((fact) => fact.id === id)?.value;
}

/** Those who have yet to act. */
export function Roll({ hand, onTake }: { hand: Hand; onTake: (id: number) => void }) {
  const { words } = usePage();
  const actors = actorsOf(hand.frame);
  return (
    <div class="roll">
      {actors.length > 0 && <span>{words.toAct}</span>}
      <ul aria-label={words.toAct}>
        {actors.map(({ id, name, side }) => (
          <li key={id}>
            <button
              type="button"
              class={`chip side-${side}`}
              aria-pressed={hand.state.held.includes(id)}
              onClick={() => onTake(id)}
            >
              {name}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The viewer's own orders and arrivals, a line for each that any have. */
export function Despatches({ frame }: { frame: Frame }) {
  const { words } = usePage();
  const own = [...frame.pieces.values()].filter(({ side }) => side === frame.viewer);
  const linesOf = (pieces: Piece[], fact: string, label: string) =>
    [...new Set(pieces.flatMap((piece) => factOf(piece, fact) ?? []))].map((value) => (
      <p key={value}>
        <b>{capitalised(`${label} ${value}`.trim())}</b>{" "}
        {pieces
          .filter((piece) => factOf(piece, fact) === value)
          .map(({ name }) => name)
          .join(", ")}
      </p>
    ));
  const arriving = own.filter((piece) => factOf(piece, "arrival"));
  const wholes = arriving.filter(({ parent }) => !arriving.some(({ id }) => id === parent));
  return (
    <div class="despatches">
      {linesOf(
        own.filter(({ kind }) => kind === "command"),
        "order",
        "",
      )}
      {linesOf(wholes, "arrival", words.arrivals)}
    </div>
  );
}

/** Every piece that the viewer knows of, under its command. */
export function Forces({
  hand,
  sides,
  onTake,
}: {
  hand: Hand;
  sides: string[];
  onTake: (id: number) => void;
}) {
  const all = [...hand.frame.pieces.values()];
  const branch = (pieces: Piece[]) => (
    <ul>
      {pieces.map((piece) => {
        const members = all.filter(({ parent }) => parent === piece.id);
        return (
          <li key={piece.id}>
            <button type="button" onClick={() => onTake(piece.id)}>
              <span>{piece.name}</span>
              <small>{factOf(piece, "condition") ?? factOf(piece, "order")}</small>
              <Strength piece={piece} />
            </button>
            {members.length > 0 && branch(members)}
          </li>
        );
      })}
    </ul>
  );
  return (
    <div class="forces">
      {sides.map((name, side) => (
        <section key={side} class={`side-${side}`}>
          <h2>{name}</h2>
          {branch(all.filter((piece) => piece.side === side && typeof piece.parent !== "number"))}
        </section>
      ))}
    </div>
  );
}
