import type { EventReport } from "mitraille/types/results";
import { useState } from "preact/hooks";
import { useAsked } from "../../common/asked.js";
import { usePage } from "../../common/context.js";
import { granted } from "../../common/remote.js";
import { Cited, Steps } from "../../common/rules.js";
import type { Frame } from "../frame.js";

/** How many actions back the log goes at first. */
const RECENT = 40;

/** What the viewer saw happen, the latest first. */
export function Events({ frame }: { frame: Frame }) {
  const { engine, words } = usePage();
  const [span, setSpan] = useState(RECENT);
  const { game, viewer, progress } = frame;
  const since = Math.max(0, progress.actions - span);
  const events = granted(useAsked(() => engine.attempt("events", { game, viewer, since }), [frame, since]));
  return (
    <>
      {events?.length === 0 && since === 0 && <p class="note">{words.noEvents}</p>}
      <Log events={events?.toReversed() ?? []} />
      {since > 0 && (
        <button type="button" class="quiet" onClick={() => setSpan(span * 3)}>
          {words.earlier}
        </button>
      )}
    </>
  );
}

export function Log({ events }: { events: EventReport[] }) {
  return (
    <ol class="steps log">
      {events.map((event, index) => (
        <li key={index}>
          <Cited of={event}>
            <Steps steps={event.steps} />
          </Cited>
        </li>
      ))}
    </ol>
  );
}
