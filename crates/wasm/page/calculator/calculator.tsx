import { type Params, Rejected } from "mitraille";
import type { RulesetEntry } from "mitraille/types/results";
import { useMemo, useState } from "preact/hooks";
import { RulesetContext, usePage } from "../common/context.js";
import { OddsChart } from "../common/odds.js";
import { Rejection, Steps } from "../common/rules.js";
import { simplest } from "../common/schema.js";
import { Select } from "../common/select.js";
import { capitalised, readable } from "../common/text.js";
import { SituationForm } from "./form.js";
import { Roll } from "./roll.js";

type File = Record<string, unknown>;

/** Picks a procedure, and a sample of it to start from. */
export function Calculator() {
  const { engine, words, rulesets } = usePage();
  const [picked, pick] = useState<{ ruleset?: string; procedure?: string; sample?: string }>({});
  const usable = rulesets.filter(({ procedures }) => procedures.length > 0);
  const ruleset = usable.find(({ id }) => id === picked.ruleset) ?? usable[0];
  const situations = useMemo(
    () =>
      (ruleset?.samples ?? [])
        .filter(({ kind }) => kind === "situation")
        .map((sample) => ({ ...sample, file: engine.call("sample", { name: sample.name }).file as File })),
    [engine, ruleset],
  );
  const procedure = picked.procedure ?? ruleset?.procedures[0];
  if (!ruleset || !procedure) return null;

  const samples = situations.filter(({ file }) => file.procedure === procedure);
  const sample = samples.find(({ name }) => name === picked.sample) ?? samples[0];
  return (
    <RulesetContext.Provider value={ruleset.id}>
      <div class="card picker">
        <Select
          label={words.ruleset}
          value={ruleset.id}
          choices={usable.map(({ id, name }) => [id, capitalised(name)])}
          onChange={(id) => pick({ ruleset: id })}
        />
        <Select
          label={words.procedure}
          value={procedure}
          choices={ruleset.procedures.map((id) => [id, labelIn(ruleset, id)])}
          onChange={(id) => pick({ ruleset: ruleset.id, procedure: id })}
        />
        {sample && (
          <Select
            label={words.sample}
            value={sample.name}
            choices={samples.map(({ name }) => [name, readable(name)])}
            onChange={(name) => pick({ ...picked, sample: name })}
          />
        )}
        {sample && <p class="note">{sample.summary}</p>}
      </div>
      <Situation
        key={`${ruleset.id} ${procedure} ${sample?.name}`}
        ruleset={ruleset}
        procedure={procedure}
        sample={sample?.file}
      />
    </RulesetContext.Provider>
  );
}

function labelIn(ruleset: RulesetEntry, key: string): string {
  return capitalised(ruleset.glossary[key] ?? readable(key));
}

/** The form, and the odds of what it holds. */
function Situation(props: { ruleset: RulesetEntry; procedure: string; sample: File | undefined }) {
  const { ruleset, procedure } = props;
  const { engine, words, schemaUnder } = usePage();
  const [settings, setSettings] = useState<string>();
  const name = `${ruleset.id}.${procedure}`;
  const root = useMemo(() => schemaUnder(name, settings), [schemaUnder, name, settings]);
  const defaults = useMemo(() => engine.call("settings", { ruleset: ruleset.id }), [engine, ruleset.id]);
  const [file, setFile] = useState(() => props.sample ?? simplest(root, root));
  const input = useMemo((): Params<"odds"> => ({ file: file as File, settings }), [file, settings]);
  const odds = useMemo(() => engine.attempt("odds", input), [engine, input]);

  return (
    <div class="calculator">
      <section class="card">
        <h2>{words.situation}</h2>
        <SituationForm
          form={{ root, labelOf: (key) => words.fields[key] ?? labelIn(ruleset, key) }}
          value={file}
          onChange={setFile}
        />
        <details class="set">
          <summary>{words.settings}</summary>
          <textarea
            aria-label={words.settings}
            rows={14}
            spellcheck={false}
            defaultValue={defaults}
            onChange={(event) => setSettings(event.currentTarget.value)}
          />
        </details>
      </section>
      <div class="results">
        <section class="card">
          <h2>{words.odds}</h2>
          {odds instanceof Rejected ? <Rejection of={odds} /> : <OddsChart odds={odds} />}
        </section>
        {!(odds instanceof Rejected) && odds.steps.length > 0 && (
          <section class="card">
            <h2>{words.modifiers}</h2>
            <Steps steps={odds.steps} />
          </section>
        )}
        {(!(odds instanceof Rejected) || odds.error?.kind === "odds") && (
          <Roll key={JSON.stringify(input)} input={input} />
        )}
      </div>
    </div>
  );
}
