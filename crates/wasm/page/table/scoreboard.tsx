import type { ComponentChildren } from "preact";
import { usePage } from "../common/context.js";
import { capitalised } from "../common/text.js";
import type { Frame } from "./frame.js";
import { verdictOf } from "./panel/ending.js";
import type { Session } from "./session.js";

/** Whose turn it is and what is asked, the turn, the points left and the score. */
export function Scoreboard({
  session,
  frame,
  children,
}: {
  session: Session;
  frame: Frame;
  children: ComponentChildren;
}) {
  const { words } = usePage();
  const { opened, isUmpire, review } = session.state;
  const { progress, score } = frame;
  const isOver = progress.status === "over";
  return (
    <div class="scoreboard">
      <p role="status" class={`status side-${isOver ? progress.winner : progress.side}`}>
        {(review || isUmpire) && <span class="mode">{review ? words.replay : words.umpire}</span>}
        {isOver ? verdictOf(frame, opened.names.sides, words) : capitalised(progress.text)}
      </p>
      <div class="figures">
        <p>
          {words.turn} <b>{score.turn}</b>/{score.turn_limit}
        </p>
        {typeof score.points === "number" && (
          <p class="points">
            <b>{score.points}</b> {score.points_label}
          </p>
        )}
        {score.sides.map(({ count, limit }, side) => (
          <p key={side} class={`toll side-${side}`} title={words.lostOf(count, limit)}>
            <span class="army">{opened.names.sides[side]}</span>
            <span>
              <b>{count}</b>/{limit}
            </span>
            <span class="gauge">
              <span style={{ width: `${Math.min(100, (100 * count) / Math.max(1, limit))}%` }} />
            </span>
          </p>
        ))}
      </div>
      {children}
    </div>
  );
}
