import type { Opened } from "mitraille/types/results";
import { useAsked } from "../../common/asked.js";
import { usePage } from "../../common/context.js";
import { granted } from "../../common/remote.js";
import { Cited, Steps } from "../../common/rules.js";
import { capitalised } from "../../common/text.js";
import type { Frame } from "../frame.js";
import { Picture } from "../map/marks.js";

/** The scenario, how each side stands, and the key to the map. */
export function Briefing({ opened, frame }: { opened: Opened; frame: Frame }) {
  const { engine, words } = usePage();
  const { game, viewer, scene, score } = frame;
  const picture = granted(useAsked(() => engine.attempt("svg", { game, viewer }), [frame]));
  const [[, top], [, bottom]] = scene.frame;
  return (
    <>
      <h2>{opened.title ?? words.scenario}</h2>
      <p>{opened.briefing}</p>
      {opened.differs && <p class="note">{capitalised(opened.differs)}</p>}
      {score.sides.map(({ count, limit, steps, tasks }, side) => (
        <div key={side}>
          <details class="set">
            <summary>
              <b>{opened.names.sides[side]}</b> {words.lostOf(count, limit)}
            </summary>
            {steps.map((step, index) => (
              <Cited key={index} of={step} />
            ))}
          </details>
          {tasks.map((task) => (
            <p key={task} class="note">
              {capitalised(task)}
            </p>
          ))}
        </div>
      ))}
      {picture && (
        <Picture picture={picture} label={words.key} below={(scene.size[1] - top) / (bottom - top)} />
      )}
      {opened.warnings.length > 0 && (
        <details class="set">
          <summary>{words.warnings}</summary>
          <Steps steps={opened.warnings} />
        </details>
      )}
    </>
  );
}
