// What a player who is apart must be told before anything else.

import type { EventReport } from "mitraille/types/results";
import { useAsked } from "../common/asked.js";
import { usePage } from "../common/context.js";
import { IconButton } from "../common/icon.js";
import { ELSEWHERE, granted } from "../common/remote.js";
import { capitalised } from "../common/text.js";
import { useWatched } from "../common/watched.js";
import { Log } from "../table/panel/events.js";
import type { HostedSession, Proposal } from "./session.js";

export function Notices({ session }: { session: HostedSession }) {
  const { words } = usePage();
  const { proposal, meanwhile } = useWatched(session.notices);
  const { isCut } = useWatched(session.line);
  return (
    <>
      {session.army && <p class="note">{words.youPlay(session.army)}</p>}
      {isCut && (
        <p class="notice" role="alert">
          {words.cutOff}
        </p>
      )}
      {proposal && <Proposed session={session} proposal={proposal} />}
      {meanwhile.length > 0 && (
        <section class="notice meanwhile" aria-label={words.meanwhile}>
          <div class="title">
            <b>{words.meanwhile}</b>
            <IconButton
              icon="close"
              label={words.close}
              onClick={() => session.notices.set({ meanwhile: [] })}
            />
          </div>
          <Log events={meanwhile} />
        </section>
      )}
    </>
  );
}

function Proposed({ session, proposal }: { session: HostedSession; proposal: Proposal }) {
  const { engine, words } = usePage();
  const { by, outcome, text, since } = proposal;
  const isAwaited = outcome === "awaited";
  const undone = useAsked(async (): Promise<EventReport[] | undefined> => {
    if (!isAwaited || since === undefined) return;
    return granted(await engine.attempt("events", { game: ELSEWHERE, viewer: by, since }));
  }, [proposal]);
  const button = (label: string, agree: boolean) => (
    <button type="button" class={agree ? "primary" : ""} onClick={() => session.consent(agree)}>
      {label}
    </button>
  );
  return (
    <div class="notice proposed" role="alert">
      <p>{capitalised(text)}</p>
      {isAwaited && (
        <div class="row">
          {by !== session.seat && button(words.agree, true)}
          {button(by === session.seat ? words.withdraw : words.decline, false)}
        </div>
      )}
      {undone?.[0] && (
        <>
          <p class="note">{words.wouldBeUndone}</p>
          <Log events={undone} />
        </>
      )}
    </div>
  );
}
