import { usePage } from "../../common/context.js";
import { capitalised } from "../../common/text.js";
import type { Words } from "../../words/en.js";
import type { Frame } from "../frame.js";
import type { Session } from "../session.js";

export function verdictOf({ progress }: Frame, sides: string[], words: Words): string {
  const winner = progress.status === "over" ? progress.winner : undefined;
  return typeof winner === "number" ? words.victory(sides[winner] ?? "") : words.draw;
}

/** Who won and why, in figures. */
export function Ending({ session, frame }: { session: Session; frame: Frame }) {
  const { words } = usePage();
  const { names } = session.state.opened;
  const winner = frame.progress.status === "over" ? frame.progress.winner : undefined;
  return (
    <div class="ending">
      <h2 class={`outcome side-${winner}`}>{verdictOf(frame, names.sides, words)}</h2>
      <p>{capitalised(frame.progress.text)}</p>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{words.losses}</th>
            <th scope="col">{words.breaksAt}</th>
          </tr>
        </thead>
        <tbody>
          {frame.score.sides.map(({ count, limit }, side) => (
            <tr key={side}>
              <th scope="row">{names.sides[side]}</th>
              <td>{count}</td>
              <td>{limit}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {frame.score.sides
        .flatMap(({ tasks }) => tasks)
        .map((task) => (
          <p key={task} class="note">
            {capitalised(task)}
          </p>
        ))}
    </div>
  );
}
