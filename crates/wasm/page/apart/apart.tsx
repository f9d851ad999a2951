// What an address such as `#table/join=…` shows.

import { Rejected } from "mitraille";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { address } from "../common/address.js";
import { useAsked, useLatest } from "../common/asked.js";
import { PageContext, pageOn, usePage } from "../common/context.js";
import { Rejection } from "../common/rules.js";
import { newId } from "../common/seed.js";
import { useWatched } from "../common/watched.js";
import { Game } from "../table/game.js";
import { Line, opened, post } from "./host.js";
import { type Seat, seats } from "./kept.js";
import { Links } from "./making.js";
import { HostedMenu } from "./menu.js";
import { Notices } from "./notices.js";
import { ask, HostedSession, type Seated } from "./session.js";

/** So much of an invitation names the seat that was taken with it. */
const ID_LENGTH = 10;

const leave = (): void => address.note("table", undefined, true);

export function Apart({ place, isShown }: { place: string; isShown: boolean }) {
  const [kind, value = ""] = place.split("=");
  if (kind === "made") return <Links id={value} />;
  if (kind === "token") return <AtSeat key={value} token={value} isShown={isShown} />;
  const invitation = kind === "join" ? value : undefined;
  return <Joining key={place} id={value.slice(0, ID_LENGTH)} invitation={invitation} isShown={isShown} />;
}

function keep(id: string, value: Seat): Promise<unknown> {
  return seats.write({ id, revision: id, changed: Date.now(), value }, id);
}

/** The seat that is kept under `id`; or else a button, so that looking at a link does not use it up. */
function Joining({ id, invitation, isShown }: { id: string; invitation?: string; isShown: boolean }) {
  const { language, words } = usePage();
  const found = useAsked(async () => ({ seat: (await seats.find(id))?.value }), [id]);
  const [failure, setFailure] = useState<Rejected | "cutOff">();
  const [isJoining, setJoining] = useState(false);
  const token = found?.seat?.token;
  useEffect(() => {
    if (token && invitation) address.note("table", `seat=${id}`);
  }, [token]);

  async function join(invitation: string): Promise<void> {
    setJoining(true);
    const { claim = newId() + newId(), token } = (await seats.find(id))?.value ?? {};
    // Another tab has taken it meanwhile.
    if (token) return address.note("table", `seat=${id}`);
    await keep(id, { claim });
    const answer = await post<{ token: string }>("join", invitation, { language, claim });
    const joined = answer && opened(answer);
    if (!joined || joined instanceof Rejected) {
      setJoining(false);
      return setFailure(joined ?? "cutOff");
    }
    navigator.storage?.persist?.().catch(() => {});
    const isKept = await keep(id, { claim, token: joined.token });
    // Where nothing can be kept, the address itself holds the seat.
    address.note("table", isKept ? `seat=${id}` : `token=${joined.token}`);
  }

  if (!found || (token && invitation)) return <p class="waiting">{words.loading}</p>;
  if (found.seat && token) {
    const name = (title: string, army?: string) => keep(id, { ...(found.seat as Seat), title, army });
    return <AtSeat token={token} isShown={isShown} onSeated={name} />;
  }
  return (
    <Outside>
      <h2>{invitation ? words.invited : words.apart}</h2>
      <p>{invitation ? words.invitedHelp : words.noSuchSeat}</p>
      {failure === "cutOff" ? (
        <p role="alert">{words.hostUnreached}</p>
      ) : (
        failure && <Rejection of={failure} />
      )}
      {invitation && (
        <button type="button" class="primary" disabled={isJoining} onClick={() => join(invitation)}>
          {words.takeSeat}
        </button>
      )}
    </Outside>
  );
}

function Outside({ children }: { children: ComponentChildren }) {
  const { words } = usePage();
  return (
    <div class="page">
      <div class="card apart">
        {children}
        <button type="button" class="quiet" onClick={leave}>
          {words.allGames}
        </button>
      </div>
    </div>
  );
}

interface SeatProps {
  token: string;
  isShown: boolean;
  onSeated?: (title: string, army?: string) => void;
}

function AtSeat({ token, isShown, onSeated }: SeatProps) {
  const { engine, words } = usePage();
  const line = useMemo(() => new Line(token), [token]);
  const { isCut } = useWatched(line);
  const [page] = useLatest(() => pageOn(engine.through((...request) => line.ask(...request))), [engine]);
  const session = useAsked(async () => {
    const seated = page && (await ask<Seated>(line, page.engine, "seat"));
    return page && seated && !(seated instanceof Rejected)
      ? new HostedSession(page.engine, line, seated)
      : seated;
  }, [Boolean(page)]);
  useEffect(() => () => line.close(), [line]);
  useEffect(() => {
    if (session instanceof HostedSession && session.army) onSeated?.(session.title, session.army);
  }, [session]);

  if (session instanceof Rejected) return <Gone why={session} />;
  if (!page || !(session instanceof HostedSession))
    return <p class="waiting">{isCut ? words.cutOff : words.loading}</p>;
  return (
    <PageContext.Provider value={page}>
      <Playing session={session} isShown={isShown} />
    </PageContext.Provider>
  );
}

function Gone({ why }: { why: Rejected }) {
  return (
    <Outside>
      <Rejection of={why} />
    </Outside>
  );
}

function Playing({ session, isShown }: { session: HostedSession; isShown: boolean }) {
  const { words } = usePage();
  const { frame } = useWatched(session);
  const { proposal, gone } = useWatched(session.notices);
  const isAwaited =
    !gone && (frame?.side !== undefined || (proposal?.outcome === "awaited" && proposal.by !== session.seat));
  const title = `${isAwaited ? `● ${words.yourTurn} – ` : ""}${session.title}`;
  useEffect(() => {
    const usual = document.title;
    document.title = title;
    return () => {
      document.title = usual;
    };
  }, [title]);

  if (gone) return <Gone why={gone} />;
  return (
    <Game
      session={session}
      isShown={isShown}
      onLeave={leave}
      notices={<Notices session={session} />}
      urgent={proposal?.text}
      menu={(frame, onClose) => (
        <HostedMenu session={session} frame={frame} onClose={onClose} onLeave={leave} />
      )}
    />
  );
}
