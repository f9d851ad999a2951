import type { Choice } from "mitraille/types/results";
import { useState } from "preact/hooks";
import { useAsked } from "../../common/asked.js";
import { usePage } from "../../common/context.js";
import { granted } from "../../common/remote.js";
import { capitalised } from "../../common/text.js";
import { verbOf } from "../frame.js";
import type { Hand } from "../hand.js";

/** With more options of one kind than this, such as a fan of moves, they are folded away. */
const FEW = 8;

interface Props {
  hand: Hand;
  options: Choice[];
  onAct: (choice: Choice) => void;
}

export function Options({ options, ...props }: Props) {
  const { words } = usePage();
  const [isUnfolded, unfold] = useState(false);
  const isCommon = (option: Choice): boolean =>
    options.filter((other) => verbOf(other) === verbOf(option)).length > FEW;
  // The engine lists first the ones that it would look at itself.
  const isFirst = (option: Choice): boolean =>
    options.find((other) => verbOf(other) === verbOf(option)) === option;
  const shown = options.filter((option) => !isCommon(option) || isFirst(option));
  const folded = options.filter((option) => !shown.includes(option));
  return (
    <div class="options">
      {shown.map((option) => (
        <Option key={option.order} option={option} {...props} />
      ))}
      {folded.length > 0 && (
        <details class="set" onToggle={(event) => unfold(event.currentTarget.open)}>
          <summary>{words.otherOptions(folded.length)}</summary>
          {isUnfolded && folded.map((option) => <Option key={option.order} option={option} {...props} />)}
        </details>
      )}
    </div>
  );
}

/** One that moves or fights is shown on the map first. Any other is taken at once. */
function Option({ hand, option, onAct }: Omit<Props, "options"> & { option: Choice }) {
  const checked = granted(useAsked(() => hand.check(option), [hand, option]));

  async function choose(): Promise<void> {
    const known = checked ?? granted(await hand.check(option));
    if (known?.tracks.length === 0 && known.fights.length === 0) onAct(option);
    else hand.propose(option);
  }

  return (
    <button
      type="button"
      class={`option ${checked?.fights.length ? "fights" : ""}`}
      data-verb={verbOf(option)}
      onClick={choose}
    >
      <span>{capitalised(option.text)}</span>
      <Cost hand={hand} points={checked?.points} />
    </button>
  );
}

export function Cost({ hand, points }: { hand: Hand; points: number | undefined }) {
  return points ? (
    <span class="cost">
      {points} {hand.frame.score.points_label}
    </span>
  ) : null;
}
