/** A second tap comes within so many milliseconds, and so many pixels. */
const SOON = 450;
const NEAR = 24;

/** Drops the second half of a double tap within `.decides`, since what lies there by then is another decision. */
export function ignoreDoubleTaps(): void {
  let last: { at: number; x: number; y: number } | undefined;
  const guard = (event: MouseEvent): void => {
    const { timeStamp: at, clientX: x, clientY: y, target } = event;
    const isKey = event.detail === 0;
    if (isKey || !(target instanceof Element) || target.closest(".repeats")) return;
    const isSoon = last && at - last.at < SOON && Math.hypot(x - last.x, y - last.y) < NEAR;
    // The user's system may allow a slower double click.
    const isSecond = isSoon || (event.detail > 1 && (event as PointerEvent).pointerType === "mouse");
    if (isSecond && target.closest(".decides")) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { at, x, y };
    }
  };
  addEventListener("click", guard, { capture: true });
  // A key that is held down would decide again and again.
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && event.key === "Enter") {
        event.stopPropagation();
        event.preventDefault();
      }
    },
    { capture: true },
  );
}
