import { Rejected } from "mitraille";
import type { Opened } from "mitraille/types/results";
import { useEffect, useState } from "preact/hooks";
import { Apart } from "../apart/apart.js";
import { Matches } from "../apart/making.js";
import { address } from "../common/address.js";
import { usePage } from "../common/context.js";
import { download } from "../common/files.js";
import { KeptList } from "../common/kept-list.js";
import { Licences } from "../common/licences.js";
import { Rejection } from "../common/rules.js";
import { Keeper } from "../common/store.js";
import { Game } from "./game.js";
import { LocalSession } from "./local.js";
import { type Match, matches, type Seats } from "./match.js";
import { Menu } from "./menu.js";
import { Setup } from "./setup.js";

interface Props {
  id: string | undefined;
  isShown: boolean;
}

/** The game that the address names; or else the games that are kept, and a new one. */
export function Table({ id, isShown }: Props) {
  return id?.includes("=") ? <Apart place={id} isShown={isShown} /> : <Here id={id} isShown={isShown} />;
}

function Here({ id, isShown }: Props) {
  const { engine, words } = usePage();
  const [session, setSession] = useState<LocalSession>();
  const [failed, setFailed] = useState<{ match: Match; rejected: Rejected }>();

  useEffect(() => {
    if (id === session?.keeper.state.id) return;
    let isWanted = true;
    const resume = async (): Promise<void> => {
      const kept = id === undefined ? undefined : await matches.find(id);
      const opened = kept && (await engine.attempt("load", { file: kept.value.save }));
      if (!isWanted) return;
      const isOpen = kept && opened && !(opened instanceof Rejected);
      setFailed(kept && opened instanceof Rejected ? { match: kept.value, rejected: opened } : undefined);
      setSession(
        isOpen ? new LocalSession(engine, opened, kept.value.seats, new Keeper(matches, kept)) : undefined,
      );
      if (!isOpen) address.note("table", undefined);
    };
    if (id !== undefined || session) resume();
    return () => {
      isWanted = false;
    };
  }, [id]);
  useEffect(() => {
    const stop = session?.keeper.watch(
      ({ id }) => id && id !== address.state.table && address.note("table", id, !address.state.table),
    );
    return () => {
      stop?.();
      session?.close();
    };
  }, [session]);

  function start(opened: Opened, seats: Seats): void {
    // It asks the browser not to clear what is kept when its disk fills.
    navigator.storage?.persist?.().catch(() => {});
    setSession(new LocalSession(engine, opened, seats, new Keeper(matches)));
  }

  function leave(): void {
    setSession(undefined);
    address.note("table", undefined, true);
  }

  if (session)
    return (
      <Game
        key={session.state.opened.game}
        session={session}
        isShown={isShown}
        onLeave={leave}
        menu={(frame, onClose) => <Menu session={session} frame={frame} onClose={onClose} onLeave={leave} />}
      />
    );
  if (id !== undefined) return <p class="waiting">{words.loading}</p>;
  return (
    <div class="page lobby">
      {failed && (
        <div class="card">
          <Rejection of={failed.rejected} />
          <button
            type="button"
            onClick={() => download(failed.match.title, "json", JSON.stringify(failed.match.save))}
          >
            {words.save}
          </button>
        </div>
      )}
      <KeptList
        heading={words.yourGames}
        shelf={matches}
        describe={({ title, turn, isOver }) => [
          title,
          isOver ? words.endedIn(turn) : `${words.turn} ${turn}`,
        ]}
        onOpen={(kept) => address.note("table", kept.id, true)}
      />
      <Matches />
      <Setup onStart={start} />
      <Licences />
    </div>
  );
}
