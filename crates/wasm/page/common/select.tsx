import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  choices?: [id: string, name: string][];
  onChange: (id: string) => void;
  children?: ComponentChildren;
}

/** A labelled drop-down list of `children`, then `choices`. */
export function Select({ label, value, choices = [], onChange, children }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
