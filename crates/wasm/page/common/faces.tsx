import type { Rejected } from "mitraille";
import { useState } from "preact/hooks";
import { usePage } from "./context.js";
import { problemsOf } from "./problems.js";
import { capitalised } from "./text.js";

interface Props {
  /** What the engine says of the faces so far. */
  asking: Rejected;
  faces: number[];
  /** Takes every face so far. */
  onFaces: (faces: number[]) => void;
  cancel?: string;
  onCancel: () => void;
}

/** Asks for real dice, a roll at a time. Faces that do not fit come back to be corrected. */
export function FacesForm({ asking, faces, onFaces, cancel, onCancel }: Props) {
  const { words } = usePage();
  const prompt = asking.error?.kind === "dice" ? asking.error.prompt : undefined;
  const fit = Boolean(prompt);
  const [typed, setTyped] = useState(fit ? "" : faces.join(" "));

  function submit(event: Event) {
    event.preventDefault();
    onFaces([...(fit ? faces : []), ...(typed.match(/\d+/g) ?? []).map(Number)]);
  }

  return (
    <form class="faces" onSubmit={submit}>
      {fit && <Faces faces={faces} />}
      <p role="status">
        {prompt ? words.rollNow(prompt) : capitalised(problemsOf(asking)[0]?.message ?? asking.message)}
      </p>
      <div class="row">
        <label class="field">
          {words.faces}
          <input
            ref={focus}
            value={typed}
            inputMode="decimal"
            required
            pattern="[ ,.]*(\d{1,3}([ ,.]+|$))+"
            title={words.notFaces}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          {words.enter}
        </button>
        <button type="button" onClick={onCancel}>
          {cancel ?? words.cancel}
        </button>
      </div>
    </form>
  );
}

function focus(input: HTMLInputElement | null) {
  input?.focus();
}

export function Faces({ faces }: { faces: number[] }) {
  return (
    <p class="dice">
      {faces.map((face, index) => (
        <span key={index}>{face}</span>
      ))}
    </p>
  );
}
