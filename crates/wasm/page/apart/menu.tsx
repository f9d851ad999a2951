import { Rejected } from "mitraille";
import { useState } from "preact/hooks";
import { usePage } from "../common/context.js";
import { Rejection } from "../common/rules.js";
import { Item, MenuDialog, type MenuProps, saveAsFile } from "../table/menu.js";
import { linkTo, opened, post } from "./host.js";
import { Link } from "./making.js";
import type { HostedSession } from "./session.js";

export function HostedMenu({ session, frame, onClose, onLeave }: MenuProps<HostedSession>) {
  const { language, words } = usePage();
  const [moving, setMoving] = useState<{ invitation: string } | Rejected | "cutOff">();
  const isOver = frame.progress.status === "over";
  const isPlayer = session.seat !== undefined;

  async function move(): Promise<void> {
    const answer = await post<{ invitation: string }>("move", session.line.token, { language });
    setMoving(answer ? opened(answer) : "cutOff");
  }

  return (
    <MenuDialog title={session.title} onClose={onClose}>
      <div class="items">
        {isPlayer && isOver && <Item label={words.save} onPick={() => saveAsFile(session, words)} />}
        {isPlayer && !isOver && (
          <Item label={words.proposeCorrection} onPick={() => session.setUmpire(true)} />
        )}
        {isPlayer && (
          <button type="button" onClick={move}>
            {words.moveSeat}
          </button>
        )}
        {isPlayer && !isOver && (
          <Item label={words.concede} question={words.confirmConcede} onPick={() => session.concede()} />
        )}
        <Item label={words.allGames} onPick={onLeave} />
      </div>
      {moving === "cutOff" ? (
        <p role="alert">{words.hostUnreached}</p>
      ) : moving instanceof Rejected ? (
        <Rejection of={moving} />
      ) : (
        moving && <Link label={words.moveSeatHelp} to={linkTo("join", moving.invitation)} />
      )}
    </MenuDialog>
  );
}
