import { usePage } from "../../common/context.js";
import { OddsChart } from "../../common/odds.js";
import { Rejection, Steps } from "../../common/rules.js";
import { capitalised } from "../../common/text.js";
import type { Hand } from "../hand.js";
import { Cost } from "./options.js";

/** What the ghost stands for: its cost and its odds, what else the gesture may mean, and what the rules refuse. */
export function Proposal({ hand }: { hand: Hand }) {
  const { words } = usePage();
  const { proposals, proposed, refusal } = hand.state;
  const steps = proposed
    ? [...proposed.steps, ...proposed.fights.flatMap(({ odds }) => odds?.steps ?? [])]
    : [];
  const nameOf = (id: number): string => hand.frame.pieces.get(id)?.name ?? "";
  return (
    <>
      {proposed && (
        <div class="proposal">
          <p class="what">
            <b>{capitalised(proposed.text)}</b>
            <Cost hand={hand} points={proposed.points} />
          </p>
          {proposed.fights.map(({ pieces: [attacker = -1, defender = -1], odds }, index) => (
            <div key={index}>
              {proposed.fights.length > 1 && (
                <p class="note">{words.against(nameOf(attacker), nameOf(defender))}</p>
              )}
              {odds && <OddsChart odds={odds} most={5} />}
            </div>
          ))}
          {steps.length > 0 && (
            <details class="set">
              <summary>{words.working}</summary>
              <Steps steps={steps} />
            </details>
          )}
        </div>
      )}
      {refusal && <Rejection of={refusal} brief heading={proposed && words.noFurther} />}
      {proposals.length > 1 && (
        <div class="options">
          <p class="note">{words.orElse}</p>
          {proposals
            .filter((other) => other !== proposed)
            .map((other) => (
              <button
                key={other.order}
                type="button"
                class="option"
                onClick={() => hand.set({ proposed: other })}
              >
                <span>{capitalised(other.text)}</span>
                <Cost hand={hand} points={other.points} />
              </button>
            ))}
        </div>
      )}
    </>
  );
}

export function Hints({ hand }: { hand: Hand }) {
  const { words, language } = usePage();
  const { hints } = hand.state;
  if (!hints) return null;
  if (hints === "thinking") return <p class="note">{words.thinking}</p>;
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  return (
    <div class="options hints">
      <p class="note">{words.hintsAre(hints[0]?.games ?? 0)}</p>
      {hints.map((hint) => (
        <button key={hint.order} type="button" class="option" onClick={() => hand.propose(hint)}>
          <span>{capitalised(hint.text)}</span>
          <span class="cost">{percent.format(hint.win)}</span>
        </button>
      ))}
    </div>
  );
}
