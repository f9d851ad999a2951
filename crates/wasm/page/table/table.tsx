import { useState } from "preact/hooks";
import { RulesetContext, usePage } from "../common/context.js";
import { Game } from "./game.js";
import type { Match } from "./match.js";
import { Setup } from "./setup.js";

/** A game, or the form that opens one. */
export function Table() {
  const { engine } = usePage();
  const [match, setMatch] = useState<Match>();

  function leave(game: number) {
    engine.call("close", { game });
    setMatch(undefined);
  }

  return (
    <>
      <div hidden={match !== undefined}>
        <Setup onOpen={setMatch} />
      </div>
      {match && (
        <RulesetContext.Provider value={match.opened.game}>
          <Game key={match.opened.game} match={match} onLeave={() => leave(match.opened.game)} />
        </RulesetContext.Provider>
      )}
    </>
  );
}
