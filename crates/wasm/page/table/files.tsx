// Files in and out.

/** A button that reads a file of the user's. */
export function OpenFile(props: { label: string; onOpen: (name: string, text: string) => void }) {
  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Without a line end, the engine would take a short text for the name of a sample.
    if (file) props.onOpen(file.name, `${decode(new Uint8Array(await file.arrayBuffer()))}\n`);
    input.value = "";
  }

  return (
    <label class="button">
      {props.label}
      <input type="file" class="unseen" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}

/** The encodings that the command line takes. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function download(name: string, json: unknown) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([JSON.stringify(json)], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
