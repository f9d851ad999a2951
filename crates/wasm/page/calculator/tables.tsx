import { parse, patch } from "@decimalturn/toml-patch";
import { Rejected } from "mitraille";
import type { RulesetEntry } from "mitraille/types/results";
import { useMemo, useState } from "preact/hooks";
import { useAsked, useLatest } from "../common/asked.js";
import { Checkbox } from "../common/checkbox.js";
import { usePage } from "../common/context.js";
import { download, OpenFile } from "../common/files.js";
import { house, tablesShelf } from "../common/house.js";
import { KeptList } from "../common/kept-list.js";
import { Rejection } from "../common/rules.js";
import { labelIn } from "../common/text.js";
import { useWatched } from "../common/watched.js";
import { type Chart, ChartGrid } from "./chart.js";
import type { Facts } from "./situation.js";

const isJson = (text: string): boolean => text.trimStart().startsWith("{");

/** Nothing, while the text cannot be read. */
function read(text: string): Facts | undefined {
  try {
    return isJson(text) ? JSON.parse(text) : parse(text);
  } catch {
    return undefined;
  }
}

/** One set of house tables, for every procedure and game of a ruleset. Its text is what is kept, comments and all. */
export function HouseTables({ ruleset }: { ruleset: RulesetEntry }) {
  const { engine, words } = usePage();
  const tables = useWatched(house)[ruleset.id];
  const defaults =
    useAsked(() => engine.call("settings", { ruleset: ruleset.id }), [engine, ruleset.id]) ?? "";
  const text = tables?.text ?? defaults;
  const [usual, own] = [useMemo(() => read(defaults), [defaults]), useMemo(() => read(text), [text])];
  const [unread, setUnread] = useState<Rejected>();
  const faultsOf = async (text: string): Promise<Rejected | undefined> => {
    const name = `${ruleset.id}.${ruleset.procedures[0]}`;
    const answer = await engine.attempt("schema", { name, settings: `${text}\n` });
    return answer instanceof Rejected ? answer : undefined;
  };
  const [faults] = useLatest(() => tables && faultsOf(tables.text), [engine, tables?.text]);
  const charts = Object.entries(usual ?? {}).filter(
    ([, value]) => (value as Partial<Chart> | undefined)?.rows,
  );

  function write(text: string): void {
    setUnread(undefined);
    house.change({ ruleset: ruleset.id, text, inForce: true });
  }

  /** The engine takes a key in any case. */
  const ownKey = (key: string): string =>
    Object.keys(own ?? {}).find((it) => it.toLowerCase() === key) ?? key;

  function setChart(key: string, chart: Chart): void {
    const changed = { ...own, [ownKey(key)]: chart };
    write(isJson(text) ? JSON.stringify(changed, null, 2) : patch(text.replaceAll("\r\n", "\n"), changed));
  }

  /** A file that cannot be used replaces nothing. */
  async function load(text: string): Promise<void> {
    const faults = await faultsOf(text);
    setUnread(faults);
    if (!faults) house.replace({ ruleset: ruleset.id, text, inForce: true });
  }

  const rejected = unread ?? faults;
  return (
    <section class="card tables" aria-label={words.houseTables}>
      <div class="title">
        <h2>{words.houseTables}</h2>
        {tables && (
          <Checkbox
            label={words.inForce}
            checked={tables.inForce}
            onChange={(inForce) => house.change({ ...tables, inForce })}
          />
        )}
      </div>
      <p class="note">{words.tablesHelp}</p>
      {own &&
        charts.map(([key, chart]) => (
          <details key={key} class="set">
            <summary>{words.chart(labelIn(ruleset, key))}</summary>
            <ChartGrid
              label={labelIn(ruleset, key)}
              chart={{ ...(chart as Chart), ...(own[ownKey(key)] as Partial<Chart>) }}
              onChange={(chart) => setChart(key, chart)}
            />
          </details>
        ))}
      <details class="set">
        <summary>{words.settings}</summary>
        <textarea
          aria-label={words.settings}
          rows={16}
          spellcheck={false}
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
        />
      </details>
      <div class="row">
        <OpenFile label={words.loadTables} onOpen={(_, text) => load(text)} onRejected={setUnread} />
        <button
          type="button"
          onClick={() => download(`${ruleset.id} ${words.houseTables}`, isJson(text) ? "json" : "toml", text)}
        >
          {words.saveTables}
        </button>
        {tables && (
          <button
            type="button"
            onClick={() => house.replace({ ruleset: ruleset.id, text: defaults, inForce: false })}
          >
            {words.startAfresh}
          </button>
        )}
      </div>
      {rejected && <Rejection of={rejected} />}
      <KeptList
        heading={words.earlierTables}
        shelf={tablesShelf}
        only={({ id, value }) => value.ruleset === ruleset.id && id !== house.idOf(ruleset.id)}
        describe={({ text }) => [String(read(text)?.source ?? words.houseTables), ""]}
        onOpen={(kept) => house.goBackTo(kept)}
      />
    </section>
  );
}
