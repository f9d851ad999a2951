import type { Change } from "mitraille/types/request";
import { useAsked } from "../../common/asked.js";
import { usePage } from "../../common/context.js";
import { IconButton } from "../../common/icon.js";
import { granted } from "../../common/remote.js";
import { Select } from "../../common/select.js";
import { capitalised } from "../../common/text.js";
import type { Hand } from "../hand.js";
import type { Session } from "../session.js";

/** What the umpire may set, on the piece in hand. */
export function Umpiring({ session, hand }: { session: Session; hand: Hand }) {
  const { engine, words } = usePage();
  const { lead, frame } = hand;
  const { points, points_label } = frame.score;
  const aspects = useAsked(
    async () => lead && granted(await engine.attempt("words", { game: frame.game, piece: lead.id })),
    [lead],
  );
  if (!lead) {
    return (
      <>
        <p class="note">{words.umpireHelp}</p>
        {typeof points === "number" && (
          <Stepper label={points_label} value={points} onChange={(points) => session.amend({ points })} />
        )}
      </>
    );
  }
  const set = (change: Change): void => session.amend({ piece: lead.id, set: change });
  const isTroops = lead.kind === "unit" || lead.kind === "figure";
  return (
    <div class="fields">
      {isTroops && lead.pose && (
        <Stepper
          label={words.strength}
          value={lead.strength ?? 0}
          most={lead.full ?? 0}
          onChange={(strength) => set({ strength })}
        />
      )}
      {aspects?.map(({ aspect, label, words: choices }) => (
        <Select
          key={aspect}
          label={capitalised(label)}
          value={lead[aspect] ?? ""}
          choices={choices.map(([id, name]) => [id, capitalised(name)])}
          onChange={(word) => set({ [aspect]: word })}
        />
      ))}
      {isTroops && lead.pose && (
        <button type="button" onClick={() => set({ present: false })}>
          {words.takeOff}
        </button>
      )}
      {isTroops && !lead.pose && <p class="note">{words.tapToRestore}</p>}
    </div>
  );
}

function Stepper({
  label,
  value,
  most = 99,
  onChange,
}: {
  label: string;
  value: number;
  most?: number;
  onChange: (value: number) => void;
}) {
  const { words } = usePage();
  return (
    <div class="field">
      {label}
      <div class="stepper repeats">
        <IconButton
          icon="minus"
          label={words.less(label)}
          disabled={value === 0}
          onClick={() => onChange(value - 1)}
        />
        <b>{value}</b>
        <IconButton
          icon="plus"
          label={words.more(label)}
          disabled={value >= most}
          onClick={() => onChange(value + 1)}
        />
      </div>
    </div>
  );
}
