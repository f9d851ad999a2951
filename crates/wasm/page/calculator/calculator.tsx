import type { RulesetEntry } from "mitraille/types/results";
import { useEffect, useState } from "preact/hooks";
import { address } from "../common/address.js";
import { useLatest } from "../common/asked.js";
import { RulesetContext, usePage } from "../common/context.js";
import { KeptList } from "../common/kept-list.js";
import { Licences } from "../common/licences.js";
import type { RemoteEngine } from "../common/remote.js";
import { type Schema, simplest } from "../common/schema.js";
import { Select } from "../common/select.js";
import { Keeper, type Kept } from "../common/store.js";
import { capitalised, labelIn } from "../common/text.js";
import { type Facts, fromLink, isLink, type Situation, situations } from "./situation.js";
import { Worksheet } from "./worksheet.js";

interface Open {
  situation: Situation;
  /** It keeps the situation from its first change on. */
  keeper: Keeper<Situation>;
}

async function samplesOf(engine: RemoteEngine, ruleset: RulesetEntry | undefined, procedure: string) {
  const listed = ruleset?.samples.filter(({ kind }) => kind === "situation") ?? [];
  const read = listed.map(async (it) => ({
    ...it,
    file: (await engine.call("sample", { name: it.name })).file as Facts,
  }));
  return (await Promise.all(read)).filter(({ file }) => file.procedure === procedure);
}

/** Picks a procedure and a sample of it, a situation that is kept, or one from a link. */
export function Calculator({ place }: { place: string | undefined }) {
  const { engine, words, rulesets } = usePage();
  const usable = rulesets.filter(({ procedures }) => procedures.length > 0);
  const [open, setOpen] = useState<Open>();
  const [isLinkBroken, setLinkBroken] = useState(false);
  const ruleset = usable.find(({ id }) => id === open?.situation.ruleset);
  const procedure = open?.situation.procedure ?? "";
  const [samples = []] = useLatest(() => samplesOf(engine, ruleset, procedure), [ruleset, procedure]);

  async function begin(id?: string, asked?: string, name?: string): Promise<void> {
    const ruleset = usable.find((it) => it.id === id) ?? usable[0];
    const procedure = asked ?? ruleset?.procedures[0];
    if (!ruleset || !procedure) return;
    const samples = await samplesOf(engine, ruleset, procedure);
    const sample = samples.find((it) => it.name === name) ?? samples[0];
    const root = (await engine.call("schema", {
      name: `${ruleset.id}.${procedure}`,
      settings: {},
    })) as Schema;
    const file = sample?.file ?? (simplest(root, root) as Facts);
    setOpen({
      situation: { ruleset: ruleset.id, procedure, sample: sample?.name, file },
      keeper: new Keeper(situations),
    });
    address.note("calculator", undefined);
  }

  function resume(situation: Situation | undefined, kept?: Kept<Situation>): boolean {
    const isKnown = usable.some(
      ({ id, procedures }) => id === situation?.ruleset && procedures.includes(situation.procedure),
    );
    if (situation && isKnown) setOpen({ situation, keeper: new Keeper(situations, kept) });
    return isKnown;
  }

  useEffect(() => {
    if (open && (place === undefined || place === open.keeper.state.id)) return;
    const find = async (): Promise<void> => {
      const kept = place && !isLink(place) ? await situations.find(place) : undefined;
      const isOpen = resume(place && isLink(place) ? await fromLink(place) : kept?.value, kept);
      setLinkBroken(!isOpen && isLink(place ?? ""));
      if (!isOpen) await begin();
    };
    find();
  }, [place]);
  useEffect(() => open?.keeper.watch(({ id }) => id && address.note("calculator", id)), [open?.keeper]);
  if (!open || !ruleset) return <p class="waiting">{words.loading}</p>;

  const { situation, keeper } = open;
  function change(changed: Situation): void {
    setOpen({ situation: changed, keeper });
    keeper.keep(changed);
  }

  const describe = ({ ruleset: id, procedure, sample }: Situation): [string, string] => {
    const its = rulesets.find((it) => it.id === id);
    const summary = its?.samples.find(({ name }) => name === sample)?.summary;
    return [
      `${capitalised(its?.name ?? id)} · ${labelIn(its, procedure)}`,
      summary ? words.from(summary) : "",
    ];
  };
  return (
    <RulesetContext.Provider value={ruleset.id}>
      <div class="page">
        {isLinkBroken && (
          <p class="rejection" role="alert">
            {words.brokenLink}
          </p>
        )}
        <div class="card picker">
          <Select
            label={words.ruleset}
            value={ruleset.id}
            choices={usable.map(({ id, name }) => [id, capitalised(name)])}
            onChange={(id) => begin(id)}
          />
          <Select
            label={words.procedure}
            value={procedure}
            choices={ruleset.procedures.map((id) => [id, labelIn(ruleset, id)])}
            onChange={(id) => begin(ruleset.id, id)}
          />
          {samples.length > 0 && (
            <Select
              label={words.sample}
              value={situation.sample ?? ""}
              choices={samples.map(({ name, summary }) => [name, summary])}
              onChange={(name) => begin(ruleset.id, procedure, name)}
            >
              {!situation.sample && <option value="">{words.unset}</option>}
            </Select>
          )}
        </div>
        <Worksheet
          // A text field keeps what was typed in it, so another situation needs another form.
          key={keeper}
          ruleset={ruleset}
          situation={situation}
          samples={samples.map(({ file }) => file).filter((file) => file.procedure === procedure)}
          onChange={change}
        />
        <KeptList
          heading={words.yourSituations}
          shelf={situations}
          describe={describe}
          onOpen={(kept) => resume(kept.value, kept) && scrollTo(0, 0)}
        />
        <Licences />
      </div>
    </RulesetContext.Provider>
  );
}
