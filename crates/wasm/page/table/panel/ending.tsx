import { usePage } from "../../common/context.js";
import { capitalised } from "../../common/text.js";
import type { Frame } from "../frame.js";
import type { Session } from "../session.js";

/** Who won and why, in figures. */
export function Ending({ session, frame }: { session: Session; frame: Frame }) {
  const { words } = usePage();
  const { names } = session.state.opened;
  const winner = frame.progress.status === "over" ? frame.progress.winner : undefined;
  return (
    <div class="ending">
      <h2 class={`outcome side-${winner}`}>
        {typeof winner === "number" ? words.victory(names.sides[winner]) : words.draw}
      </h2>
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
