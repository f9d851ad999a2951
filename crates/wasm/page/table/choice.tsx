import { Rejected } from "mitraille";
import type { Choice } from "mitraille/types/results";
import { useMemo } from "preact/hooks";
import { usePage } from "../common/context.js";
import { OddsChart } from "../common/odds.js";
import { Rejection, Steps } from "../common/rules.js";
import { capitalised } from "../common/text.js";
import type { Turn } from "./pointing.js";

interface Props {
  turn: Turn;
  choice: Choice;
  /** Shows the odds without being asked. */
  chart?: boolean;
  onChoose: (choice: Choice) => void;
}

/** An action with its cost and odds, or with the rule that refuses it. */
export function ChoiceButton({ turn, choice, chart, onChoose }: Props) {
  const { engine, words } = usePage();
  const [cost, preview] = useMemo(() => {
    const trying = { game: turn.game, side: turn.side, action: choice.action };
    return [engine.attempt("check", trying), engine.attempt("preview", trying)];
  }, [engine, turn, choice]);

  if (cost instanceof Rejected) {
    return (
      <div class="choice refused">
        <p>{capitalised(choice.text)}</p>
        <Rejection of={cost} brief />
      </div>
    );
  }
  const odds = preview instanceof Rejected ? null : preview;
  const steps = [...cost.steps, ...(odds?.steps ?? [])];
  return (
    <div class="choice">
      <button type="button" onClick={() => onChoose(choice)}>
        <span>{capitalised(choice.text)}</span>
        {cost.points !== 0 && <span class="cost">{words.cost(cost.points)}</span>}
      </button>
      {odds && chart && <OddsChart odds={odds} />}
      {((odds && !chart) || steps.length > 0) && (
        <details class="why">
          <summary>{odds && !chart ? words.odds : words.working}</summary>
          {odds && !chart && <OddsChart odds={odds} />}
          <Steps steps={steps} />
        </details>
      )}
    </div>
  );
}
