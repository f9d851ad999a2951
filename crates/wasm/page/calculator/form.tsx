// A form for any situation, made from its schema.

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
}

interface Props {
  form: Form;
  schema: Schema;
  label: string;
  required?: boolean;
  value: unknown;
  /** `undefined` leaves the field out of the file. */
  onChange: (value: unknown) => void;
}

export function SituationForm({ form, value, onChange }: Pick<Props, "form" | "value" | "onChange">) {
  const schema = flatten(form.root, form.root);
  const own = Object.entries(schema.properties ?? {}).filter(([key]) => !HEADER.includes(key));
  const properties = Object.fromEntries(own);
  return <Fields form={form} schema={{ ...schema, properties }} value={value} onChange={onChange} />;
}

function Fields({ form, schema, value, onChange }: Omit<Props, "label">) {
  const table = (value ?? schema.default ?? {}) as Record<string, unknown>;
  const fields = Object.entries(schema.properties ?? {})
    .filter(([key]) => key !== OWN_TROOP)
    .map(([key, field]) => ({ key, schema: flatten(field, form.root) }))
    .sort((first, second) => rank(first.schema) - rank(second.schema));
  return (
    <div class="fields">
      {fields.map((field) => (
        <Field
          key={field.key}
          form={form}
          schema={field.schema}
          label={form.labelOf(field.key)}
          required={schema.required?.includes(field.key)}
          value={table[field.key]}
          onChange={(changed) => onChange({ ...table, [field.key]: changed })}
        />
      ))}
    </div>
  );
}

/** Controls of one height go together. */
function rank(schema: Schema): number {
  return ["boolean", "object", "array"].findIndex((type) => allows(schema, type));
}

function Field(props: Props) {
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

function Typed({ schema, label, value, onChange }: Props) {
  const whole = allows(schema, "integer");
  const measure = allows(schema, "number");
  // The name of a distance's type ends with its unit.
  const unit = measure && schema.title?.split("_")[1];

  function change(typed: string) {
    onChange(typed === "" && (whole || measure) ? undefined : whole ? Number(typed) : typed);
  }

  return (
    <label class="field" title={schema.description}>
      {unit ? `${label} (${unit})` : label}
      <input
        {...(whole ? { type: "number", min: schema.minimum, max: schema.maximum } : { type: "text" })}
        inputMode={measure ? "decimal" : undefined}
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

function List({ form, items, schema, label, value, onChange }: Props & { items: Schema }) {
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
        aria-label={`${words.add} (${label})`}
        disabled={list.length === schema.maxItems}
        onClick={() => onChange([...list, simplest(items, form.root)])}
      >
        + {label}
      </button>
    </div>
  );
}
