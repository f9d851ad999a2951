import { Rejected } from "mitraille";
import type { Choice, Progress } from "mitraille/types/results";
import { useMemo, useState } from "preact/hooks";
import { usePage } from "../common/context.js";
import { FacesForm } from "../common/faces.js";
import { Select } from "../common/select.js";
import { capitalised } from "../common/text.js";
import { ChoiceButton } from "./choice.js";
import type { Match } from "./match.js";
import type { Pointing, Turn } from "./pointing.js";

interface Props {
  turn: Turn;
  match: Match;
  pointing: Pointing;
  onAnswer: (answer: Progress | Rejected) => void;
}

/** What the deciding player may do: by pointing, or from the list. */
export function Orders({ turn, match, pointing, onAnswer }: Props) {
  const { engine, words } = usePage();
  const [rolling, setRolling] = useState<{ turn: Turn; choice: Choice; faces: number[]; asking: Rejected }>();

  function apply(choice: Choice, faces: number[] = []) {
    const { game, side, progress } = turn;
    const dice = match.realDice ? faces : undefined;
    const answer = engine.attempt("apply", {
      game,
      side,
      expect: progress.actions,
      action: choice.action,
      dice,
    });
    if (answer instanceof Rejected && answer.error?.kind === "dice") {
      setRolling({ turn, choice, faces, asking: answer });
    } else {
      onAnswer(answer);
    }
  }

  if (rolling?.turn === turn) {
    return (
      <>
        <h2>{capitalised(rolling.choice.text)}</h2>
        <FacesForm
          key={String(rolling.faces)}
          asking={rolling.asking}
          faces={rolling.faces}
          onFaces={(faces) => apply(rolling.choice, faces)}
          onCancel={() => setRolling(undefined)}
        />
      </>
    );
  }
  return (
    <>
      <UnitPickers pointing={pointing} />
      <div class="candidates" aria-live="polite">
        {!pointing.candidates && (
          <p class="note">{pointing.unit === undefined ? words.tapUnit : words.tapTarget}</p>
        )}
        {pointing.candidates?.length === 0 && <p class="note">{words.nothingMeant}</p>}
        {pointing.candidates?.map((choice) => (
          <ChoiceButton
            key={JSON.stringify(choice.action)}
            turn={turn}
            choice={choice}
            onChoose={apply}
            chart
          />
        ))}
      </div>
      <Options turn={turn} pointing={pointing} onChoose={apply} />
    </>
  );
}

/** Pointing, for a keyboard, and for units that are not yet on the table. */
function UnitPickers({ pointing: { units, unit, at, take, aim } }: { pointing: Pointing }) {
  const { words } = usePage();
  const choices = (listed: typeof units): [string, string][] => [
    ["", words.unset],
    ...listed.map((one): [string, string] => [String(one.unit), one.name]),
  ];
  return (
    <div class="pickers">
      <Select
        label={words.unit}
        value={String(unit ?? "")}
        choices={choices(units.filter(({ own }) => own))}
        onChange={(id) => take(id ? Number(id) : undefined)}
      />
      <Select
        label={words.target}
        value={at && "unit" in at ? String(at.unit) : ""}
        choices={choices(unit === undefined ? [] : units)}
        onChange={(id) => aim(id ? { unit: Number(id) } : undefined)}
      />
    </div>
  );
}

/** How many options are costed at a time. */
const PAGE = 12;

function Options(props: { turn: Turn; pointing: Pointing; onChoose: (choice: Choice) => void }) {
  const { turn, pointing } = props;
  const { engine, words } = usePage();
  const [filter, setFilter] = useState("");
  const [paging, setPaging] = useState({ turn, shown: PAGE });
  const shown = paging.turn === turn ? paging.shown : PAGE;
  const options = useMemo(() => engine.call("options", { game: turn.game, side: turn.side }), [engine, turn]);

  const sorted = useMemo(() => sort(options, pointing.unit), [options, pointing.unit]);
  const matching = sorted.filter(({ text }) => text.toLowerCase().includes(filter.toLowerCase()));

  return (
    <div class="options">
      <div class="heading">
        <h2>{words.options}</h2>
        {(options.length > PAGE || filter) && (
          <input
            type="search"
            aria-label={words.filter}
            placeholder={words.filter}
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
        )}
      </div>
      {matching.slice(0, shown).map((choice, index) => (
        <ChoiceButton key={index} turn={turn} choice={choice} onChoose={props.onChoose} />
      ))}
      {matching.length > shown && (
        <button type="button" class="quiet" onClick={() => setPaging({ turn, shown: shown + 3 * PAGE })}>
          {words.more(matching.length - shown)}
        </button>
      )}
    </div>
  );
}

/** A few options that are for no piece, such as ending a stage, come first; then those of the unit in hand. */
function sort(options: Choice[], inHand: number | undefined): Choice[] {
  const general = options.filter(({ pieces }) => pieces.length === 0);
  const own = options.filter(({ pieces }) => inHand !== undefined && pieces.includes(inHand));
  return [...new Set([...(general.length <= 3 ? general : []), ...own, ...options])];
}
