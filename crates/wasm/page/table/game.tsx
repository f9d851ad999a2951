import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { RulesetContext, usePage } from "../common/context.js";
import { IconButton } from "../common/icon.js";
import { useWatched } from "../common/watched.js";
import type { Frame } from "./frame.js";
import { Hand } from "./hand.js";
import { LocalSession } from "./local.js";
import { TableMap } from "./map/map.js";
import { Briefing } from "./panel/briefing.js";
import { Commands } from "./panel/commands.js";
import { Events } from "./panel/events.js";
import { Despatches, Forces, Roll } from "./panel/forces.js";
import { Play } from "./panel/play.js";
import { Scoreboard } from "./scoreboard.js";
import type { Session } from "./session.js";

const PANES = ["play", "forces", "events", "briefing"] as const;

interface Props {
  session: Session;
  isShown: boolean;
  onLeave: () => void;
  menu: (frame: Frame, onClose: () => void) => ComponentChildren;
  /** What comes first in the pane of play. That is brought into view when `urgent` changes. */
  notices?: ComponentChildren;
  urgent?: string;
}

export function Game(props: Props) {
  const { engine, words } = usePage();
  const { frame, opened } = useWatched(props.session);
  useEffect(() => props.session.speak(engine), [props.session, engine]);
  if (!frame) return <p class="waiting">{words.loading}</p>;
  return (
    <RulesetContext.Provider value={opened.game}>
      <Layout {...props} frame={frame} />
    </RulesetContext.Provider>
  );
}

function Layout({ session, frame, isShown, onLeave, menu, notices, urgent }: Props & { frame: Frame }) {
  const { engine, words } = usePage();
  const { opened, isBusy, isUmpire, review, awaited, throwing, rejected } = session.state;
  const [pane, setPane] = useState<(typeof PANES)[number]>("play");
  const [hasMenu, showMenu] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  const last = useRef<Hand>(undefined);
  const hand = useMemo(() => {
    const next = new Hand(engine, frame, isUmpire && !review);
    // The umpire often has several changes to make to one piece.
    if (next.isUmpire && last.current?.isUmpire) next.take(last.current.state.held);
    last.current = next;
    return next;
  }, [frame]);
  const { held, proposed, placed, refusal, hints } = useWatched(hand);

  // Whatever answers a gesture comes into view.
  useLayoutEffect(() => {
    if (
      held.length > 0 ||
      proposed ||
      refusal ||
      hints ||
      throwing ||
      rejected ||
      urgent ||
      frame.progress.status === "over"
    )
      setPane("play");
    body.current?.scrollTo(0, 0);
  }, [held, proposed, refusal, hints, throwing, rejected, urgent]);

  useEffect(() => {
    const letGo = ({ key }: KeyboardEvent): void => {
      if (key === "Escape" && isShown && !hasMenu) hand.take([]);
    };
    addEventListener("keydown", letGo);
    return () => removeEventListener("keydown", letGo);
  }, [hand, isShown, hasMenu]);

  function confirm(): void {
    const { lead } = hand;
    if (placed && lead)
      session.amend({ piece: lead.id, set: { pose: placed, present: lead.pose ? undefined : true } });
    else if (proposed && !throwing) session.act(proposed.action);
  }

  const take = (id: number): void => hand.take([id]);
  return (
    <div class="game" aria-busy={isBusy} data-actions={frame.progress.actions}>
      <Scoreboard session={session} frame={frame}>
        <IconButton icon="menu" label={words.menu} onClick={() => showMenu(true)} />
      </Scoreboard>
      <TableMap session={session} hand={hand} onConfirm={confirm}>
        <Despatches frame={frame} />
        {awaited !== undefined && !review && session instanceof LocalSession && (
          <div class={`screen decides side-${awaited}`}>
            <p>{words.handOver}</p>
            <p class="outcome">{opened.names.sides[awaited]}</p>
            <button type="button" class="primary" onClick={() => session.sitDown()}>
              {words.sitDown}
            </button>
          </div>
        )}
      </TableMap>
      <Roll hand={hand} onTake={take} />
      <div class="panes">
        {PANES.map((name) => (
          <button key={name} type="button" aria-pressed={name === pane} onClick={() => setPane(name)}>
            {words.panes[name]}
          </button>
        ))}
      </div>
      <section
        ref={body}
        class={`pane ${pane === "play" ? "decides" : ""}`}
        tabindex={0}
        aria-label={words.panes[pane]}
      >
        {pane === "play" && notices}
        {pane === "play" && <Play session={session} hand={hand} />}
        {pane === "forces" && <Forces hand={hand} sides={opened.names.sides} onTake={take} />}
        {(pane === "events" ||
          (pane === "play" &&
            held.length === 0 &&
            frame.side === undefined &&
            !isUmpire &&
            !throwing &&
            (review || frame.progress.status !== "over"))) && <Events frame={frame} />}
        {pane === "briefing" && <Briefing opened={opened} frame={frame} />}
      </section>
      <Commands session={session} hand={hand} onConfirm={confirm} onLeave={onLeave} />
      {hasMenu && menu(frame, () => showMenu(false))}
    </div>
  );
}
