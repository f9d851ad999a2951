import type { Viewer } from "mitraille/types/request";
import type { Progress } from "mitraille/types/results";
import { useMemo, useState } from "preact/hooks";
import { usePage } from "../common/context.js";
import { Cited, Steps } from "../common/rules.js";

/** How many actions back the log goes at first. */
const RECENT = 30;

/** What the viewer saw happen, the latest first. */
export function Events({ sight }: { sight: { game: number; viewer: Viewer; progress: Progress } }) {
  const { engine, words } = usePage();
  const [span, setSpan] = useState(RECENT);
  const since = Math.max(0, sight.progress.actions - span);
  const events = useMemo(
    () => engine.call("events", { game: sight.game, viewer: sight.viewer, since }).reverse(),
    [engine, sight, since],
  );
  return (
    <>
      {events.length === 0 && since === 0 && <p class="note">{words.noEvents}</p>}
      <ol class="steps" key={sight.progress.actions}>
        {events.map((event, index) => (
          <li key={index}>
            <Cited of={event}>
              <Steps steps={event.steps} />
            </Cited>
          </li>
        ))}
      </ol>
      {since > 0 && (
        <button type="button" class="quiet" onClick={() => setSpan(span * 3)}>
          {words.earlier}
        </button>
      )}
    </>
  );
}
