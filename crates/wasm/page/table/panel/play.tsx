// What the user may do now.

import type { Choice } from "mitraille/types/results";
import { useState } from "preact/hooks";
import { usePage } from "../../common/context.js";
import { FacesForm } from "../../common/faces.js";
import { IconButton } from "../../common/icon.js";
import { Rejection } from "../../common/rules.js";
import { isDone } from "../frame.js";
import type { Hand } from "../hand.js";
import { LocalSession } from "../local.js";
import type { Session } from "../session.js";
import { Card } from "./card.js";
import { Ending } from "./ending.js";
import { Options } from "./options.js";
import { Hints, Proposal } from "./proposal.js";
import { Umpiring } from "./umpiring.js";

/** With no more options than this, they are all listed before any piece is taken. */
const HANDFUL = 8;

export function Play({ session, hand }: { session: Session; hand: Hand }) {
  const { words } = usePage();
  const { throwing, rejected, isUmpire, seats, review } = session.state;
  const { frame, lead } = hand;
  const { held, options, target, reach, proposed } = hand.state;
  const onAct = (choice: Choice): void => session.act(choice.action);
  if (throwing && session instanceof LocalSession) {
    const isBot = seats.players[throwing.side] !== "human";
    return (
      <FacesForm
        key={String(throwing.faces)}
        asking={throwing.asking}
        faces={throwing.faces}
        onFaces={(faces) => session.throw(faces)}
        cancel={isBot ? words.rollForMe : undefined}
        onCancel={() => (isBot ? session.throw(undefined) : session.putDiceDown())}
      />
    );
  }

  const deeds = frame.options.filter((option) => !isDone(option));
  const isOwn = lead && hand.mayMove(lead.id);
  const general = deeds.filter(({ pieces }) => pieces.length === 0 || (!isOwn && deeds.length <= HANDFUL));
  const listed = [...options.filter((option) => !isDone(option)), ...general].filter(
    ({ order }, index, all) =>
      all.findIndex((other) => other.order === order) === index && order !== proposed?.order,
  );
  const letGo = <IconButton icon="close" label={words.letGo} onClick={() => hand.take([])} />;
  const foe = frame.pieces.get(target ?? -1);
  const gesture = lead?.pose ? words.dragIt : words.placeIt;
  const opening = deeds.length > 0 ? words.takeAPiece : words.onlyDone;
  const advice = lead ? reach?.[0] && gesture : opening;
  return (
    <>
      {rejected && <Rejection of={rejected} brief />}
      <Proposal hand={hand} />
      <Hints hand={hand} />
      {foe && <Card piece={foe} />}
      {frame.progress.status === "over" && !review && !isUmpire && !lead && (
        <Ending session={session} frame={frame} />
      )}
      {lead && <Card piece={lead}>{letGo}</Card>}
      {held.length > 1 && (
        <p class="note">
          {words.together(
            held
              .slice(1)
              .map((id) => frame.pieces.get(id)?.name)
              .join(", "),
          )}
        </p>
      )}
      {isUmpire && !review && <Umpiring session={session} hand={hand} />}
      {frame.side !== undefined && (
        <>
          {advice && !proposed && <p class="note">{advice}</p>}
          <Options key={held} hand={hand} options={listed} onAct={onAct} />
          <Order onOrder={(order) => session.act(order)} />
        </>
      )}
    </>
  );
}

function Order({ onOrder }: { onOrder: (order: string) => void }) {
  const { words } = usePage();
  const [typed, setTyped] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    onOrder(typed);
  }

  return (
    <details class="set">
      <summary>{words.inWords}</summary>
      <form class="row" onSubmit={submit}>
        <label class="field wide">
          {words.order}
          <input value={typed} required onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <button type="submit">{words.enter}</button>
      </form>
    </details>
  );
}
