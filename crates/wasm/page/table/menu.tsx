import { Rejected } from "mitraille";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsked } from "../common/asked.js";
import { usePage } from "../common/context.js";
import { download } from "../common/files.js";
import { IconButton } from "../common/icon.js";
import { Rejection } from "../common/rules.js";
import type { Frame } from "./frame.js";
import { SeatsForm } from "./seats.js";
import type { Session } from "./session.js";

interface Props {
  session: Session;
  frame: Frame;
  onClose: () => void;
  onLeave: () => void;
}

/** All that is seldom wanted. Changes of seats wait for a button, so that no slip hands a turn to a bot. */
export function Menu({ session, frame, onClose, onLeave }: Props) {
  const { engine, words } = usePage();
  const { opened, isUmpire } = session.state;
  const { game } = opened;
  const dialog = useRef<HTMLDialogElement>(null);
  const [seats, setSeats] = useState(session.state.seats);
  const [rejected, setRejected] = useState<Rejected>();
  const isOver = frame.progress.status === "over";
  const digest = useAsked(() => (isOver ? engine.call("digest", { game }) : undefined), [isOver]);
  const quitter = frame.side ?? (typeof frame.viewer === "number" && !isOver ? frame.viewer : undefined);
  const title = `${session.title} ${words.turn} ${frame.score.turn}`;
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function exportPosition(): Promise<void> {
    const position = await engine.attempt("position", { game });
    if (position instanceof Rejected) setRejected(position);
    else download(`${title} ${words.position}`, "json", JSON.stringify(position, null, 1));
  }

  const item = (label: string, act: () => unknown, question?: string) => (
    <button
      type="button"
      onClick={() => {
        if (question && !confirm(question)) return;
        dialog.current?.close();
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <dialog ref={dialog} class="menu" aria-label={words.menu} onClose={onClose}>
      <div class="title">
        <h2>{session.title}</h2>
        <IconButton icon="close" label={words.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="items">
        {frame.progress.actions > 0 && item(words.watchAgain, () => session.review(undefined, "on"))}
        {item(words.save, async () => download(title, "json", JSON.stringify(await session.save())))}
        {isUmpire
          ? item(words.leaveUmpire, () => session.setUmpire(false))
          : item(words.umpire, () => session.setUmpire(true), isOver ? undefined : words.confirmUmpire)}
        {(isUmpire || isOver) && (
          <button type="button" onClick={exportPosition}>
            {words.exportPosition}
          </button>
        )}
        {quitter !== undefined && item(words.concede, () => session.concede(quitter), words.confirmConcede)}
        {item(words.allGames, onLeave)}
      </div>
      {rejected && <Rejection of={rejected} />}
      <SeatsForm armies={opened.names.sides} seats={seats} onChange={setSeats} />
      {seats !== session.state.seats && item(words.changeSeats, () => session.setSeats(seats))}
      {digest && (
        <p class="note">
          {words.digest} <code class="digest">{digest}</code>
        </p>
      )}
    </dialog>
  );
}
