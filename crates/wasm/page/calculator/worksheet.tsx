import { Rejected } from "mitraille";
import type { RulesetEntry } from "mitraille/types/results";
import { useState } from "preact/hooks";
import { useAsked, useLatest } from "../common/asked.js";
import { usePage } from "../common/context.js";
import { house, settingsOf } from "../common/house.js";
import { Grounds, OddsChart } from "../common/odds.js";
import { problemsOf } from "../common/problems.js";
import { granted } from "../common/remote.js";
import { Rejection, Steps } from "../common/rules.js";
import type { Schema } from "../common/schema.js";
import { labelIn } from "../common/text.js";
import { useWatched } from "../common/watched.js";
import { SituationForm } from "./form.js";
import { idleFields } from "./idle.js";
import { Roll } from "./roll.js";
import { type Facts, type Situation, toLink } from "./situation.js";
import { HouseTables } from "./tables.js";

interface Props {
  ruleset: RulesetEntry;
  situation: Situation;
  samples: Facts[];
  onChange: (situation: Situation) => void;
}

/** The form, and the odds of what it holds. */
export function Worksheet({ ruleset, situation, samples, onChange }: Props) {
  const { engine, words } = usePage();
  const { file, procedure, tables: linked } = situation;
  const own = settingsOf(useWatched(house)[ruleset.id]);
  const settings = linked === undefined ? own : linked || undefined;
  const name = `${ruleset.id}.${procedure}`;
  const [root] = useLatest(async () => {
    const under = granted(await engine.attempt("schema", { name, settings: settings ?? {} }));
    return (under ?? (await engine.call("schema", { name, settings: {} }))) as Schema;
  }, [engine, name, settings]);
  const [answer, isFresh] = useLatest(
    () => engine.attempt("odds", { file, settings }),
    [engine, file, settings],
  );
  const [idle] = useLatest(
    () => root && idleFields(engine, root, [file, ...samples], settings),
    [root, samples.length],
  );
  const odds = granted(answer);
  const rejected = answer instanceof Rejected ? answer : undefined;
  const [isShared, share] = useState(false);
  const link = useAsked(
    () => (isShared ? toLink({ ...situation, tables: settings ?? "" }) : undefined),
    [isShared, situation, settings],
  );

  return (
    <div class="calculator">
      <div class="inputs">
        <section class="card">
          <h2>{words.situation}</h2>
          {root && (
            <SituationForm
              form={{
                root,
                labelOf: (key) => words.fields[key] ?? labelIn(ruleset, key),
                problems: problemsOf(rejected),
                idle: idle ?? [],
              }}
              value={file}
              onChange={(file) => onChange({ ...situation, file: file as Facts })}
            />
          )}
        </section>
        <HouseTables ruleset={ruleset} />
      </div>
      <div class="results">
        <section class="card" tabindex={0} aria-label={words.odds} aria-busy={!isFresh}>
          <div class="title">
            <h2>{words.odds}</h2>
            {settings && <span class="badge">{linked ? words.linkTables : words.tablesInForce}</span>}
            {linked === "" && own && <span class="badge">{words.linkNoTables}</span>}
          </div>
          {rejected && <Rejection of={rejected} />}
          {odds && <OddsChart odds={odds} most={6} />}
        </section>
        {odds && (
          <section class="card">
            <h2>{words.modifiers}</h2>
            <Steps steps={odds.steps} />
            <Grounds odds={odds} ruleset={ruleset.id} />
          </section>
        )}
        {(odds || rejected?.error?.kind === "odds") && (
          <Roll key={JSON.stringify([file, settings])} input={{ file, settings }} />
        )}
        <section class="card">
          <div class="row">
            <button type="button" onClick={() => share(true)}>
              {words.share}
            </button>
            {linked !== undefined && (linked || own) && (
              <button type="button" onClick={() => onChange({ ...situation, tables: undefined })}>
                {words.useOwnTables}
              </button>
            )}
          </div>
          {link && (
            <label class="field">
              {words.link}
              <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
            </label>
          )}
        </section>
      </div>
    </div>
  );
}
