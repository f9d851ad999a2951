// Whatever cites a rule: steps, refusals and events.

import type { Rejected } from "mitraille";
import type { Problem } from "mitraille/types/response";
import type { Basis, ExplainedStep } from "mitraille/types/results";
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { useAsked } from "./asked.js";
import { RulesetContext, usePage } from "./context.js";
import { capitalised } from "./text.js";

interface Citation {
  rule: string;
  basis: Basis;
  /** The book that the rule is taken from. */
  source?: string | null;
  text: string;
}

/** A line with its rule and basis, which opens on the rule in full, and on `children`. */
export function Cited(props: { of: Citation; class?: string; open?: boolean; children?: ComponentChildren }) {
  const { rule, basis, source, text } = props.of;
  const page = usePage();
  const ruleset = useContext(RulesetContext);
  const [isOpen, setOpen] = useState(props.open);
  const entry = useAsked(
    () => (isOpen && ruleset ? page.rule(ruleset, rule) : undefined),
    [page, ruleset, rule, isOpen],
  );
  return (
    <details
      class={`cited ${props.class ?? ""}`}
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span class="said">{capitalised(text)}</span>
        <span class={`basis ${basis}`}>{source ?? page.bases.get(basis)}</span>
      </summary>
      {entry && (
        <p class="rule">
          <b>{capitalised(entry.label)}.</b> {entry.text} <code>{rule}</code>
        </p>
      )}
      {isOpen && props.children}
    </details>
  );
}

export function Steps({ steps }: { steps: ExplainedStep[] }) {
  return (
    <ol class="steps">
      {steps.map((step, index) => (
        <li key={index}>
          <Cited of={step} class={step.kind} />
        </li>
      ))}
    </ol>
  );
}

/** A refusal with its rule, or what is wrong with the input. */
export function Rejection({ of, brief, heading }: { of: Rejected; brief?: boolean; heading?: string }) {
  const { words } = usePage();
  return (
    <div class="rejection" role="alert">
      {of.refusal ? (
        <>
          <strong>{heading ?? words.refused}</strong>
          <Cited of={of.refusal} open={!brief} />
        </>
      ) : of.error?.kind === "input" ? (
        of.error.problems.map((problem, index) => <Told key={index} problem={problem} />)
      ) : (
        <p>{capitalised(of.message)}</p>
      )}
    </div>
  );
}

/** A problem, after its line in a file, or else after what the form calls its field. */
function Told({ problem }: { problem: Problem }) {
  const { words, rulesets } = usePage();
  const ruleset = useContext(RulesetContext);
  const glossary = rulesets.find(({ id }) => id === ruleset)?.glossary;
  const labels = problem.field.split(/[.[]/).flatMap((key) => words.fields[key] ?? glossary?.[key] ?? []);
  const place = problem.line ? words.line(problem.line) : labels.join(", ");
  return (
    <p>
      {capitalised(place ? `${place} — ${problem.message}` : problem.message)}
      {problem.nearest && `. ${words.didYouMean(problem.nearest)}`}
    </p>
  );
}
