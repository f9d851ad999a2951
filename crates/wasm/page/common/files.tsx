// Files in and out.

import { Rejected } from "mitraille";
import { usePage } from "./context.js";

interface Props {
  label: string;
  onOpen: (name: string, text: string) => void;
  onRejected: (rejected: Rejected) => void;
}

/** A button that reads a file of the user's. */
export function OpenFile(props: Props) {
  const { engine } = usePage();

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const text = await engine.decode(file);
    input.value = "";
    if (text instanceof Rejected) props.onRejected(text);
    else props.onOpen(file.name, text);
  }

  return (
    <label class="button">
      {props.label}
      <input type="file" class="unseen" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}

/** Gives the user a file that is named after `title`. */
export function download(title: string, extension: "json" | "toml", text: string): void {
  const link = document.createElement("a");
  const stem = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["mitraille"];
  link.download = `${stem.join("-")}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: `application/${extension}` }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
