// Files in and out.

import { decode, Rejected } from "mitraille";
import { usePage } from "../common/context.js";

interface Props {
  label: string;
  onOpen: (name: string, text: string) => void;
  onRejected: (rejected: Rejected) => void;
}

/** A button that reads a file of the user's. */
export function OpenFile(props: Props) {
  const { language } = usePage();

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      // Without a line end, the engine would take a short text for the name of a sample.
      props.onOpen(file.name, `${decode(file.name, new Uint8Array(await file.arrayBuffer()), language)}\n`);
    } catch (thrown) {
      if (!(thrown instanceof Rejected)) throw thrown;
      props.onRejected(thrown);
    } finally {
      input.value = "";
    }
  }

  return (
    <label class="button">
      {props.label}
      <input type="file" class="unseen" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}

export function download(name: string, json: unknown) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([JSON.stringify(json)], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
