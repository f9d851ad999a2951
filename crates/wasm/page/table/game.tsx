import { Rejected } from "mitraille";
import type { Viewer } from "mitraille/types/request";
import type { Progress, Side } from "mitraille/types/results";
import { useEffect, useMemo, useState } from "preact/hooks";
import { usePage } from "../common/context.js";
import { Rejection, Steps } from "../common/rules.js";
import { capitalised } from "../common/text.js";
import { Board } from "./board.js";
import { letBotsPlay } from "./bots.js";
import { Events } from "./events.js";
import { download } from "./files.js";
import type { Match, Player } from "./match.js";
import { Orders } from "./orders.js";
import { usePointing } from "./pointing.js";

/** The human who may give orders now, and whose eyes the table is seen through. */
function seating(
  match: Match,
  progress: Progress,
  seated: Side | undefined,
): { side?: Side; viewer: Viewer } {
  if (progress.status === "over") return { viewer: "umpire" };
  const [human, second] = ([0, 1] as const).filter((side) => match.players[side] === "human");
  if (second === undefined) {
    return { side: human === progress.side ? human : undefined, viewer: human ?? "spectator" };
  }
  const hidden = match.screen && seated !== progress.side;
  return hidden ? { viewer: "spectator" } : { side: progress.side, viewer: progress.side };
}

export function Game({ match, onLeave }: { match: Match; onLeave: () => void }) {
  const { engine, words } = usePage();
  const { game, names, ruleset, warnings, differs, title, briefing } = match.opened;
  const [progress, setProgress] = useState<Progress>(match.opened);
  const [rejected, setRejected] = useState<Rejected>();
  const [seated, setSeated] = useState<Side>();
  const [finishing, setFinishing] = useState(false);

  const playing = useMemo((): Match => {
    const standIn = (player: Player) => (finishing && player === "human" ? "greedy" : player);
    return { ...match, players: [standIn(match.players[0]), standIn(match.players[1])] };
  }, [match, finishing]);
  const deciding = progress.status === "deciding" ? progress.side : undefined;
  const status = capitalised(engine.call("status", { game }).text);
  const botDecides = deciding !== undefined && playing.players[deciding] !== "human";
  const { side, viewer } = seating(playing, progress, seated);
  const turn = useMemo(
    () => (side === undefined ? undefined : { game, side, progress }),
    [game, side, progress],
  );
  const pointing = usePointing(turn, names);
  const sight = useMemo(() => ({ game, viewer, progress }), [game, viewer, progress]);
  const scene = useMemo(
    () => engine.call("scene", { game: sight.game, viewer: sight.viewer }),
    [engine, sight],
  );
  const picture = useMemo(
    () => engine.call("svg", { game: sight.game, viewer: sight.viewer }),
    [engine, sight],
  );

  useEffect(() => {
    if (progress.status === "over" || !botDecides) return;
    const timer = setTimeout(() => setProgress(letBotsPlay(engine, playing)));
    return () => clearTimeout(timer);
  }, [engine, playing, progress, botDecides]);

  function settle(answer: Progress | Rejected) {
    setRejected(answer instanceof Rejected ? answer : undefined);
    if (!(answer instanceof Rejected)) setProgress(answer);
  }

  function decide(method: "undo" | "concede") {
    if (side !== undefined) settle(engine.attempt(method, { game, side, expect: progress.actions }));
  }

  return (
    <div class="game">
      <p role="status" class={`status side-${progress.status === "over" ? progress.winner : deciding}`}>
        {status}
      </p>

      <Board scene={scene} picture={picture} names={names} pointing={pointing} />

      <section class="card orders">
        {rejected && turn && <Rejection of={rejected} />}
        {turn && <Orders turn={turn} match={match} pointing={pointing} onAnswer={settle} />}
        {botDecides && <p class="note">{words.botPlays}</p>}
        {deciding !== undefined && !turn && !botDecides && (
          <div class="screen">
            <p>{words.handOver}</p>
            <p class="outcome">{names.sides[deciding]}</p>
            <button type="button" class="primary" onClick={() => setSeated(deciding)}>
              {words.reveal(names.sides[deciding])}
            </button>
          </div>
        )}
        {deciding === undefined && (
          <div class="screen">
            <p class="outcome">{status}</p>
            <p class="note">
              {words.digest} <code class="digest">{engine.call("digest", { game })}</code>
            </p>
          </div>
        )}
      </section>

      <div class="row commands">
        <button type="button" disabled={!turn} onClick={() => decide("undo")}>
          {words.undo}
        </button>
        <button
          type="button"
          disabled={!turn}
          onClick={() => confirm(words.confirmConcede) && decide("concede")}
        >
          {words.concede}
        </button>
        <button
          type="button"
          disabled={deciding === undefined || !match.players.includes("human")}
          onClick={() => setFinishing(!finishing)}
        >
          {finishing && deciding !== undefined ? words.stop : words.finish}
        </button>
        <button type="button" onClick={() => download(`${ruleset}-save.json`, engine.call("save", { game }))}>
          {words.save}
        </button>
        <button
          type="button"
          onClick={() => (deciding === undefined || confirm(words.confirmLeave)) && onLeave()}
        >
          {words.newGame}
        </button>
      </div>

      <section class="card log">
        {(title || briefing) && (
          <details class="set" open>
            <summary>{title ?? words.scenario}</summary>
            <p>{briefing}</p>
          </details>
        )}
        <h2>{words.events}</h2>
        {differs && <p class="note">{capitalised(differs)}</p>}
        <Events sight={sight} />
        {warnings.length > 0 && (
          <details class="set">
            <summary>{words.warnings}</summary>
            <Steps steps={warnings} />
          </details>
        )}
      </section>
    </div>
  );
}
