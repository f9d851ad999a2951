// The buttons that are always in view.

import { usePage } from "../../common/context.js";
import { IconButton } from "../../common/icon.js";
import { isDone } from "../frame.js";
import type { Hand } from "../hand.js";
import { LocalSession } from "../local.js";
import { saveAsFile } from "../menu.js";
import type { Session } from "../session.js";

interface Props {
  session: Session;
  hand: Hand;
  onConfirm: () => void;
  onLeave: () => void;
}

export function Commands({ session, hand, onConfirm, onLeave }: Props) {
  const { words } = usePage();
  const { isBusy, isUmpire, review, throwing, awaited, seats } = session.state;
  const { frame } = hand;
  const { proposed, placed, hints } = hand.state;
  const local = session instanceof LocalSession ? session : undefined;
  if (review && local) return <Review session={local} at={frame.progress.actions} {...review} />;
  const button = (label: string, onClick: () => void, isOff: boolean, style = "") => (
    // It is not `disabled`, which would lose the keyboard's place.
    <button key={label} type="button" class={style} aria-disabled={isOff} onClick={() => isOff || onClick()}>
      {label}
    </button>
  );
  const confirm = button(
    words.confirm,
    onConfirm,
    isBusy || Boolean(throwing) || !(proposed || placed),
    "primary",
  );
  const isOver = frame.progress.status === "over";
  const isWaiting = isBusy || Boolean(throwing) || frame.side === undefined;
  const isSpectator = frame.viewer === "spectator";
  const done = frame.options.find(isDone);
  const isWatching = frame.side === undefined && awaited === undefined && seats.isAnimated && !throwing;
  const buttons = isUmpire
    ? [
        local && button(words.rewind, () => local.review(frame.progress.actions, "still"), isBusy),
        confirm,
        button(words.leaveUmpire, () => session.setUmpire(false), false),
      ]
    : isOver
      ? [
          local
            ? button(words.stepThrough, () => local.review(0, "still"), false)
            : button(words.save, () => saveAsFile(session, words), isSpectator),
          button(words.newGame, onLeave, false, "primary"),
        ]
      : [
          button(
            words.undo,
            () => session.undo(),
            (local ? isWaiting : isBusy || isSpectator) || frame.progress.actions === 0,
          ),
          isWatching || !local
            ? button(words.skip, () => session.skip(), !isWatching)
            : button(words.hint, () => hand.hint(), isWaiting || hints === "thinking"),
          confirm,
          button(
            words.done,
            () => session.act(done?.action),
            isWaiting || !done,
            frame.options.length === 1 ? "primary" : "",
          ),
        ];
  return <div class="commands decides">{buttons}</div>;
}

function Review({
  session,
  at,
  of,
  isRunning,
}: {
  session: LocalSession;
  at: number;
  of: number;
  isRunning: boolean;
}) {
  const { words } = usePage();
  return (
    <div class="commands review repeats">
      <input
        type="range"
        aria-label={words.moment}
        max={of}
        value={at}
        onChange={(event) => session.review(event.currentTarget.valueAsNumber, "still")}
      />
      <IconButton
        icon="back"
        label={words.stepBack}
        disabled={at === 0}
        onClick={() => session.review(at - 1, "still")}
      />
      {isRunning ? (
        <IconButton icon="pause" label={words.pause} onClick={() => session.pause()} />
      ) : (
        <IconButton
          icon="play"
          label={words.run}
          disabled={at === of}
          onClick={() => session.review(at, "on")}
        />
      )}
      <IconButton
        icon="next"
        label={words.stepOn}
        disabled={at === of}
        onClick={() => session.review(at + 1, "step")}
      />
      {session.state.isUmpire && (
        <button type="button" disabled={at === of} onClick={() => session.rewind(at)}>
          {words.playFromHere}
        </button>
      )}
      <IconButton icon="close" label={words.endReview} onClick={() => session.endReview()} />
    </div>
  );
}
