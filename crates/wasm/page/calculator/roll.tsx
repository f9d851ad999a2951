import { type Params, Rejected } from "mitraille";
import { useState } from "preact/hooks";
import { useAsked } from "../common/asked.js";
import { usePage } from "../common/context.js";
import { Faces, FacesForm } from "../common/faces.js";
import { Steps } from "../common/rules.js";
import { newSeed } from "../common/seed.js";
import { capitalised } from "../common/text.js";

/** Resolves the situation once, with the page's dice or real ones. */
export function Roll({ input }: { input: Params<"odds"> }) {
  const { engine, words } = usePage();
  const [thrown, setThrown] = useState<{ seed?: string; dice?: number[] }>();
  const roll = useAsked(() => thrown && engine.attempt("roll", { ...input, ...thrown }), [engine, thrown]);
  return (
    <section class="card">
      <h2>{words.dice}</h2>
      <div class="row">
        <button type="button" class="primary" onClick={() => setThrown({ seed: newSeed() })}>
          {words.roll}
        </button>
        <button type="button" onClick={() => setThrown({ dice: [] })}>
          {words.realDice}
        </button>
      </div>
      {roll instanceof Rejected && (
        <FacesForm
          key={String(thrown?.dice)}
          asking={roll}
          faces={thrown?.dice ?? []}
          onFaces={(dice) => setThrown({ dice })}
          onCancel={() => setThrown(undefined)}
        />
      )}
      <div aria-live="polite">
        {roll && !(roll instanceof Rejected) && (
          <>
            <Faces faces={roll.dice} />
            <p class="outcome">{capitalised(roll.text)}</p>
            <details class="set">
              <summary>{words.working}</summary>
              <Steps steps={roll.steps} />
            </details>
          </>
        )}
      </div>
    </section>
  );
}
