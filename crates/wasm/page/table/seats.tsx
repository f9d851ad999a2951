import { Checkbox } from "../common/checkbox.js";
import { usePage } from "../common/context.js";
import { Select } from "../common/select.js";
import { PLAYERS, type Player, REAL_DICE, type Seats } from "./match.js";

/** Who plays each army, and how. */
export function SeatsForm({
  armies,
  seats,
  onChange,
}: {
  armies: string[];
  seats: Seats;
  onChange: (seats: Seats) => void;
}) {
  const { words } = usePage();
  const players = (Object.keys(PLAYERS) as Player[]).map((id): [string, string] => [id, words.players[id]]);
  return (
    <div class="fields seats">
      {armies.map((army, side) => (
        <div key={side} class={`seat side-${side}`}>
          <Select
            label={army}
            value={seats.players[side] ?? "human"}
            choices={players}
            onChange={(id) =>
              onChange({ ...seats, players: seats.players.with(side, id as Player) as Seats["players"] })
            }
          />
        </div>
      ))}
      <Select
        label={words.dice}
        value={seats.realDice}
        choices={REAL_DICE.map((id) => [id, words.whoseDice[id]])}
        onChange={(id) => onChange({ ...seats, realDice: id as Seats["realDice"] })}
      />
      <Checkbox
        label={words.animate}
        checked={seats.isAnimated}
        onChange={(isAnimated) => onChange({ ...seats, isAnimated })}
      />
    </div>
  );
}
