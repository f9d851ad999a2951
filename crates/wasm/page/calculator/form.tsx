// A form for any situation, made from its schema.

import type { Problem } from "mitraille/types/response";
import { useId } from "preact/hooks";
import { Checkbox } from "../common/checkbox.js";
import { usePage } from "../common/context.js";
import { allows, flatten, type Schema, simplest, wordsOf } from "../common/schema.js";
import { Select } from "../common/select.js";
import { capitalised } from "../common/text.js";

/** The keys that any file has, and that the form leaves alone. */
const HEADER = ["ruleset", "procedure", "$schema", "settings"];
/** The engine fills it in from `troop`. */
const OWN_TROOP = "own_troop";

export interface Form {
  root: Schema;
  labelOf: (key: string) => string;
  problems: Problem[];
  /** The paths of the fields that are folded away. */
  idle: string[];
}

interface Props {
  form: Form;
  schema: Schema;
  /** As a problem names it. */
  path: string;
  label: string;
  required?: boolean;
  /** The id of the words that say what is wrong with it. */
  fault?: string;
  value: unknown;
  /** `undefined` leaves the field out of the file. */
  onChange: (value: unknown) => void;
}

export function SituationForm({ form, value, onChange }: Pick<Props, "form" | "value" | "onChange">) {
  const schema = flatten(form.root, form.root);
  const own = Object.entries(schema.properties ?? {}).filter(([key]) => !HEADER.includes(key));
  const properties = Object.fromEntries(own);
  return <Fields form={form} path="" schema={{ ...schema, properties }} value={value} onChange={onChange} />;
}

function Fields({ form, schema, path, value, onChange }: Omit<Props, "label">) {
  const { words } = usePage();
  const table = (value ?? schema.default ?? {}) as Record<string, unknown>;
  const fields = Object.entries(schema.properties ?? {})
    .filter(([key]) => key !== OWN_TROOP)
    .map(([key, field]) => ({ key, path: path ? `${path}.${key}` : key, schema: flatten(field, form.root) }))
    .sort((first, second) => rank(first.schema) - rank(second.schema));
  const [usual, idle] = [false, true].map((isIdle) =>
    fields
      .filter((field) => form.idle.includes(field.path) === isIdle)
      .map((field) => (
        <Field
          key={field.key}
          form={form}
          schema={field.schema}
          path={field.path}
          label={form.labelOf(field.key)}
          required={schema.required?.includes(field.key)}
          value={table[field.key]}
          onChange={(changed) => onChange({ ...table, [field.key]: changed })}
        />
      )),
  );
  return (
    <div class="fields">
      {usual}
      {idle && idle.length > 0 && (
        <details class="set">
          <summary>{words.seldomNeeded}</summary>
          <div class="fields">{idle}</div>
        </details>
      )}
    </div>
  );
}

/** Controls of one height go together. */
function rank(schema: Schema): number {
  return ["boolean", "object", "array"].findIndex((type) => allows(schema, type));
}

/** A control, marked with what is wrong with it. */
function Field(props: Props) {
  const id = useId();
  const problem = props.form.problems.find(({ field }) => field === props.path);
  const isWide =
    allows(props.schema, "object") ||
    (allows(props.schema, "array") && props.schema.items?.type !== "string");
  return (
    <div class={`slot ${isWide ? "wide" : ""} ${problem ? "wrong" : ""}`}>
      <Control {...props} fault={problem && id} />
      {problem && <p id={id}>{capitalised(problem.message)}</p>}
    </div>
  );
}

function Control(props: Props) {
  const { form, schema, label, value, onChange } = props;
  const hint = schema.description;
  if (schema.enum) return <Word {...props} />;
  if (allows(schema, "boolean")) {
    return (
      <Checkbox label={label} hint={hint} checked={Boolean(value ?? schema.default)} onChange={onChange} />
    );
  }
  if (allows(schema, "array")) {
    const items = flatten(schema.items ?? {}, form.root);
    if (items.enum) return <WordSet {...props} items={items} />;
    return items.type === "string" ? <FreeWords {...props} /> : <List {...props} items={items} />;
  }
  if (allows(schema, "object")) {
    return (
      <fieldset class="part">
        <legend>{label}</legend>
        <Fields {...props} />
      </fieldset>
    );
  }
  return <Typed {...props} />;
}

function Word({ schema, label, required, value, onChange }: Props) {
  const { language, words } = usePage();
  return (
    <Select
      label={label}
      value={String(value ?? schema.default ?? "")}
      choices={wordsOf(schema, language).map(([id, name]) => [id, capitalised(name)])}
      onChange={(id) => onChange(id || undefined)}
    >
      {!required && !schema.default && <option value="">{words.unset}</option>}
    </Select>
  );
}

function Typed({ schema, label, value, fault, onChange }: Props) {
  const whole = allows(schema, "integer");
  const measure = allows(schema, "number");
  // The name of a distance's type ends with its unit.
  const unit = measure && schema.title?.split("_")[1];

  /** What is no whole number goes to the engine as it is, to be refused. */
  function change(typed: string): void {
    const isBlank = typed.trim() === "" && (whole || measure);
    onChange(isBlank ? undefined : whole && /^\s*[-+]?\d+\s*$/.test(typed) ? Number(typed) : typed);
  }

  return (
    <label class="field" title={schema.description}>
      {unit ? `${label} (${unit})` : label}
      <input
        type="text"
        // A phone's number pad has no minus sign.
        inputMode={measure ? "decimal" : whole && (schema.minimum ?? -1) >= 0 ? "numeric" : undefined}
        aria-invalid={Boolean(fault)}
        aria-describedby={fault}
        placeholder={String(schema.default ?? "")}
        defaultValue={String(value ?? "")}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

/** Words of the user's own, with commas between them. */
function FreeWords({ schema, label, value, onChange }: Props) {
  function change(typed: string) {
    const words = typed.split(",").flatMap((word) => word.trim() || []);
    onChange(words.length > 0 ? words : undefined);
  }

  return (
    <label class="field" title={schema.description}>
      {label}
      <input
        type="text"
        placeholder={usePage().words.freeWords}
        defaultValue={[value ?? []].flat().join(", ")}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

function WordSet({ items, schema, label, value, onChange }: Props & { items: Schema }) {
  const chosen = (value ?? schema.default ?? []) as string[];
  const words = wordsOf(items, usePage().language);
  const names = words.filter(([id]) => chosen.includes(id)).map(([, name]) => name);
  return (
    <details class="set">
      <summary>
        {label} <b>{names.join(", ")}</b>
      </summary>
      <div class="fields">
        {words.map(([id, name]) => (
          <Checkbox
            key={id}
            label={capitalised(name)}
            checked={chosen.includes(id)}
            onChange={(checked) =>
              onChange(checked ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          />
        ))}
      </div>
    </details>
  );
}

function List({ form, items, schema, path, label, value, onChange }: Props & { items: Schema }) {
  const { words } = usePage();
  const list = (value ?? schema.default ?? []) as unknown[];
  return (
    <div class="list">
      {list.map((item, index) => (
        // The length is in the key so that, after a removal, no input keeps another's text.
        <div class="item" key={`${index}/${list.length}`}>
          <Field
            form={form}
            schema={items}
            path={`${path}[${index}]`}
            label={`${label} ${index + 1}`}
            required
            value={item}
            onChange={(changed) => onChange(list.with(index, changed))}
          />
          <button
            type="button"
            class="quiet"
            aria-label={`${words.remove} (${label} ${index + 1})`}
            onClick={() => onChange(list.toSpliced(index, 1))}
          >
            {words.remove}
          </button>
        </div>
      ))}
      <button
        type="button"
        class="quiet"
        disabled={list.length === schema.maxItems}
        onClick={() => onChange([...list, simplest(items, form.root)])}
      >
        {words.add(label)}
      </button>
    </div>
  );
}
