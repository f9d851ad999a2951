import { type Language, Rejected } from "mitraille";
import type { Opened } from "mitraille/types/results";
import { useState } from "preact/hooks";
import { isHosted } from "../apart/host.js";
import { Making } from "../apart/making.js";
import { useAsked, useLatest } from "../common/asked.js";
import { Checkbox } from "../common/checkbox.js";
import { usePage } from "../common/context.js";
import { OpenFile } from "../common/files.js";
import { house, settingsOf } from "../common/house.js";
import { granted } from "../common/remote.js";
import { Rejection } from "../common/rules.js";
import { newSeed } from "../common/seed.js";
import { Select } from "../common/select.js";
import { capitalised, readable } from "../common/text.js";
import { useWatched } from "../common/watched.js";
import { Picture } from "./map/marks.js";
import { type Seats, usualSeats } from "./match.js";
import { SeatsForm } from "./seats.js";

/** The choice that stands for the user's own file. */
const OWN = "";

interface OwnFile {
  name: string;
  text: string;
  isSave: boolean;
}

function titleOf(file: unknown, language: Language): string | undefined {
  const { title } = file as { title?: string | Partial<Record<Language, string>> };
  return typeof title === "string" ? title : title?.[language];
}

/** Picks a scenario or a save, and the players. Nothing is played until it is started. */
export function Setup({ onStart }: { onStart: (opened: Opened, seats: Seats) => void }) {
  const { engine, language, words, rulesets } = usePage();
  const samples = rulesets.flatMap(({ samples }) => samples.filter(({ kind }) => kind === "scenario"));
  const [chosen, choose] = useState(samples[0]?.name ?? OWN);
  const [own, setOwn] = useState<OwnFile>();
  const [typedSeed, setTypedSeed] = useState("");
  const [usesTables, useTables] = useState(true);
  const [unread, setUnread] = useState<Rejected>();
  const [seats, setSeats] = useState(() => usualSeats(["human", "greedy"]));
  const hasHost = useAsked(isHosted, []);
  const file = chosen === OWN ? own : undefined;
  // The tables are needed to read a scenario that has their troops, so its ruleset must be found first.
  const ruleset = file
    ? /^[^#\n]*ruleset\W+([\w -]*\w)/m.exec(file.text.toLowerCase())?.[1]?.replace(/[ _]/g, "-")
    : samples.find(({ name }) => name === chosen)?.ruleset;
  const tables = useWatched(house)[ruleset ?? ""];
  const hasTables = Boolean(tables?.inForce) && !file?.isSave;
  const settings = hasTables && usesTables ? settingsOf(tables) : undefined;

  // Without a line end, the engine would take a short text for the name of a sample.
  const given = file ? `${file.text}\n` : chosen;
  const open = (seed: string): Promise<Opened | Rejected> =>
    file?.isSave
      ? engine.attempt("load", { file: given })
      : engine.attempt("start", { file: given, settings, seed });

  const [preview, isFresh] = useLatest(async () => {
    const opened = await open("1");
    if (opened instanceof Rejected) return opened;
    const picture = await engine.call("svg", { game: opened.game, viewer: "spectator" });
    await engine.call("close", { game: opened.game });
    // A save is made while its player is to decide.
    if (file?.isSave && opened.status === "deciding") {
      setSeats((seats) =>
        seats.players[opened.side] === "human"
          ? seats
          : { ...seats, players: opened.side ? [seats.players[1], "human"] : ["human", seats.players[0]] },
      );
    }
    return { opened, picture };
  }, [engine, chosen, file, settings]);
  const [titles] = useLatest(
    () =>
      Promise.all(
        samples.map(async ({ name }) => titleOf((await engine.call("sample", { name })).file, language)),
      ),
    [engine],
  );
  const shown = granted(preview);
  const rejected = unread ?? (preview instanceof Rejected ? preview : undefined);

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    const seed = typedSeed || newSeed();
    const opened = await open(seed);
    if (opened instanceof Rejected) setUnread(opened);
    else onStart(opened, { ...seats, seed });
  }

  function pick(name: string, file?: OwnFile): void {
    if (file) setOwn(file);
    choose(name);
    setUnread(undefined);
  }

  return (
    <>
      <form class="card setup decides" onSubmit={start}>
        <div>
          <h2>{words.newGame}</h2>
          <Select label={words.scenario} value={chosen} onChange={pick}>
            {own && <option value={OWN}>{own.name}</option>}
            {rulesets.map(({ id, name }) => (
              <optgroup key={id} label={capitalised(name)}>
                {samples.map(
                  (sample, index) =>
                    sample.ruleset === id && (
                      <option key={sample.name} value={sample.name}>
                        {titles?.[index] ?? readable(sample.name)}
                      </option>
                    ),
                )}
              </optgroup>
            ))}
          </Select>
          {rejected && <Rejection of={rejected} />}
          {shown && <p>{shown.opened.briefing}</p>}
          {shown && <SeatsForm armies={shown.opened.names.sides} seats={seats} onChange={setSeats} />}
          {hasTables && <Checkbox label={words.useTables} checked={usesTables} onChange={useTables} />}
          <details class="set">
            <summary>{words.seed}</summary>
            <label class="field">
              {words.seedHelp}
              <input
                value={typedSeed}
                inputMode="numeric"
                pattern="\d{1,19}"
                placeholder={words.anySeed}
                onInput={(event) => setTypedSeed(event.currentTarget.value.trim())}
              />
            </label>
          </details>
          <div class="row">
            <button type="submit" class="primary" disabled={!shown || !isFresh}>
              {words.start}
            </button>
            <OpenFile
              label={words.ownScenario}
              onOpen={(name, text) => pick(OWN, { name, text, isSave: false })}
              onRejected={setUnread}
            />
            <OpenFile
              label={words.load}
              onOpen={(name, text) => pick(OWN, { name, text, isSave: true })}
              onRejected={setUnread}
            />
          </div>
        </div>
        {shown && <Picture picture={shown.picture} label={words.map} />}
      </form>
      {hasHost && <Making file={given} settings={settings} shown={isFresh ? shown?.opened : undefined} />}
    </>
  );
}
