// A situation as the browser keeps it, and as a link.

import { Shelf } from "../common/store.js";

export type Facts = Record<string, unknown>;

export interface Situation {
  ruleset: string;
  procedure: string;
  /** The sample that it was started from. */
  sample?: string;
  file: Facts;
  /** The house tables that came with it in a link, which are none if it is empty. They stand in for the user's own. */
  tables?: string;
}

export const situations = new Shelf<Situation>("situations");

const LINK = "link=";

export function isLink(place: string): boolean {
  return place.startsWith(LINK);
}

export async function toLink(situation: Situation): Promise<string> {
  const packed = new Blob([JSON.stringify(situation)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(`#calculator/${LINK}${encodeURIComponent(text)}`, location.origin + location.pathname).href;
}

/** Nothing, if the link was cut short or is not one of ours. */
export async function fromLink(place: string): Promise<Situation | undefined> {
  try {
    const bytes = Uint8Array.from(atob(decodeURIComponent(place.slice(LINK.length))), (char) =>
      char.charCodeAt(0),
    );
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const { ruleset, procedure, file, tables } = await new Response(unpacked).json();
    const isWhole =
      [ruleset, procedure, tables].every((it) => typeof it === "string") && file?.constructor === Object;
    return isWhole ? { ruleset, procedure, file, tables } : undefined;
  } catch {
    return undefined;
  }
}
