/** The engine's phrases start in lower case, to be joined. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An id, as near to words as it can be without a glossary. */
export function readable(id: string): string {
  return capitalised(id.replace(/[-_]/g, " "));
}
