import { Rejected } from "mitraille";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsked } from "../common/asked.js";
import { usePage } from "../common/context.js";
import { download } from "../common/files.js";
import { IconButton } from "../common/icon.js";
import { Rejection } from "../common/rules.js";
import type { Words } from "../words/en.js";
import type { Frame } from "./frame.js";
import type { LocalSession } from "./local.js";
import { SeatsForm } from "./seats.js";
import type { Session } from "./session.js";

export interface MenuProps<S extends Session> {
  session: S;
  frame: Frame;
  onClose: () => void;
  onLeave: () => void;
}

function fileName({ title, state }: Session, words: Words): string {
  return `${title} ${words.turn} ${state.frame?.score.turn}`;
}

export async function saveAsFile(session: Session, words: Words): Promise<void> {
  download(fileName(session, words), "json", JSON.stringify(await session.save()));
}

export function MenuDialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const { words } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="menu" aria-label={words.menu} onClose={props.onClose}>
      <div class="title">
        <h2>{props.title}</h2>
        <IconButton icon="close" label={words.close} onClick={() => dialog.current?.close()} />
      </div>
      {props.children}
    </dialog>
  );
}

/** A button that closes its menu, once any `question` is answered with a yes. */
export function Item({
  label,
  question,
  onPick,
}: {
  label: string;
  question?: string;
  onPick: () => unknown;
}) {
  return (
    <button
      type="button"
      onClick={({ currentTarget }) => {
        if (question && !confirm(question)) return;
        currentTarget.closest("dialog")?.close();
        onPick();
      }}
    >
      {label}
    </button>
  );
}

/** All that is seldom wanted. Changes of seats wait for a button, so that no slip hands a turn to a bot. */
export function Menu({ session, frame, onClose, onLeave }: MenuProps<LocalSession>) {
  const { engine, words } = usePage();
  const { opened, isUmpire } = session.state;
  const { game } = opened;
  const [seats, setSeats] = useState(session.state.seats);
  const [rejected, setRejected] = useState<Rejected>();
  const isOver = frame.progress.status === "over";
  const digest = useAsked(() => (isOver ? engine.call("digest", { game }) : undefined), [isOver]);
  const quitter = frame.side ?? (typeof frame.viewer === "number" && !isOver ? frame.viewer : undefined);

  async function exportPosition(): Promise<void> {
    const position = await engine.attempt("position", { game });
    if (position instanceof Rejected) setRejected(position);
    else download(`${fileName(session, words)} ${words.position}`, "json", JSON.stringify(position, null, 1));
  }

  return (
    <MenuDialog title={session.title} onClose={onClose}>
      <div class="items">
        {frame.progress.actions > 0 && (
          <Item label={words.watchAgain} onPick={() => session.review(undefined, "on")} />
        )}
        <Item label={words.save} onPick={() => saveAsFile(session, words)} />
        <Item
          label={isUmpire ? words.leaveUmpire : words.umpire}
          question={isUmpire || isOver ? undefined : words.confirmUmpire}
          onPick={() => session.setUmpire(!isUmpire)}
        />
        {(isUmpire || isOver) && (
          <button type="button" onClick={exportPosition}>
            {words.exportPosition}
          </button>
        )}
        {quitter !== undefined && (
          <Item
            label={words.concede}
            question={words.confirmConcede}
            onPick={() => session.concede(quitter)}
          />
        )}
        <Item label={words.allGames} onPick={onLeave} />
      </div>
      {rejected && <Rejection of={rejected} />}
      <SeatsForm armies={opened.names.sides} seats={seats} onChange={setSeats} />
      {seats !== session.state.seats && (
        <Item label={words.changeSeats} onPick={() => session.setSeats(seats)} />
      )}
      {digest && (
        <p class="note">
          {words.digest} <code class="digest">{digest}</code>
        </p>
      )}
    </MenuDialog>
  );
}
