import { Rejected } from "mitraille";
import type { Opened } from "mitraille/types/results";
import { useState } from "preact/hooks";
import { Checkbox } from "../common/checkbox.js";
import { usePage } from "../common/context.js";
import { Rejection } from "../common/rules.js";
import { newSeed } from "../common/seed.js";
import { Select } from "../common/select.js";
import { capitalised, readable } from "../common/text.js";
import { OpenFile } from "./files.js";
import type { Match, Player } from "./match.js";

/** The choice that stands for the user's own file. */
const OWN = "";

/** Picks a scenario or a save, and the players. */
export function Setup({ onOpen }: { onOpen: (match: Match) => void }) {
  const { engine, words, rulesets, bots } = usePage();
  const scenarios = rulesets.flatMap(({ samples }) => samples.filter(({ kind }) => kind === "scenario"));
  const [scenario, setScenario] = useState(scenarios[0]?.name ?? OWN);
  const [own, setOwn] = useState<{ name: string; text: string }>();
  const [players, setPlayers] = useState<Match["players"]>(["human", "greedy"]);
  const [typedSeed, setTypedSeed] = useState("");
  const [screen, setScreen] = useState(true);
  const [realDice, setRealDice] = useState(false);
  const [rejected, setRejected] = useState<Rejected>();

  function open(attempt: (seed: string) => Opened | Rejected) {
    const seed = typedSeed || newSeed();
    const opened = attempt(seed);
    setRejected(opened instanceof Rejected ? opened : undefined);
    if (!(opened instanceof Rejected)) onOpen({ opened, players, seed, screen, realDice });
  }

  function start(event: Event) {
    event.preventDefault();
    open((seed) => engine.attempt("start", { file: own && scenario === OWN ? own.text : scenario, seed }));
  }

  function choose(name: string, text: string) {
    setOwn({ name, text });
    setScenario(OWN);
    setRejected(undefined);
  }

  return (
    <form class="card setup" onSubmit={start}>
      <h2>{words.newGame}</h2>
      <Select label={words.scenario} value={scenario} onChange={setScenario}>
        {own && <option value={OWN}>{own.name}</option>}
        {rulesets.map(({ id, name }) => (
          <optgroup key={id} label={capitalised(name)}>
            {scenarios
              .filter(({ ruleset }) => ruleset === id)
              .map((sample) => (
                <option key={sample.name} value={sample.name}>
                  {readable(sample.name)}
                </option>
              ))}
          </optgroup>
        ))}
      </Select>
      <p class="note">{scenarios.find(({ name }) => name === scenario)?.summary}</p>
      <div class="fields">
        {players.map((player, side) => (
          <Select
            key={side}
            label={words.player(side + 1)}
            value={player}
            choices={[
              ["human", words.human],
              ...bots.map(([id, name]): [string, string] => [id, words.bot(name)]),
            ]}
            onChange={(id) => setPlayers(players.with(side, id as Player) as Match["players"])}
          />
        ))}
        <label class="field">
          {words.seed}
          <input
            value={typedSeed}
            inputMode="numeric"
            placeholder={words.anySeed}
            onInput={(event) => setTypedSeed(event.currentTarget.value.replace(/\D/g, "").slice(0, 19))}
          />
        </label>
      </div>
      <Checkbox label={words.realDice} checked={realDice} onChange={setRealDice} />
      {players.every((player) => player === "human") && (
        <Checkbox label={words.screen} checked={screen} onChange={setScreen} />
      )}
      <div class="row">
        <button type="submit" class="primary">
          {words.start}
        </button>
        <OpenFile label={words.ownScenario} onOpen={choose} onRejected={setRejected} />
        <OpenFile
          label={words.load}
          onOpen={(_, file) => open(() => engine.attempt("load", { file }))}
          onRejected={setRejected}
        />
      </div>
      {rejected && <Rejection of={rejected} />}
    </form>
  );
}
