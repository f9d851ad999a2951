// The host that served the page, if one did.

import { type Language, Rejected } from "mitraille";
import type { Rejection } from "mitraille/types/response";
import { Watched } from "../common/watched.js";
import type { Reply } from "../workers/engine.js";

/** In milliseconds: the longest wait between two tries, and the silence after which a connection is taken for lost. */
const LONGEST_WAIT = 4000;
const SILENCE = 40_000;

export function isHosted(): Promise<boolean> {
  return fetch("hosted.json")
    .then((response) => response.json())
    .then(Boolean, () => false);
}

/** Its address in this page. The secret is after the `#`, which no server is sent. */
export function linkTo(kind: "join" | "token", secret: string): string {
  return new URL(`${location.pathname}#table/${kind}=${secret}`, location.href).href;
}

/** None if the host cannot be reached, or asks to be left alone for a moment. */
export async function post<T extends object>(
  path: string,
  secret: string,
  { language, body, claim }: { language: Language; body?: object; claim?: string },
): Promise<T | Rejection | undefined> {
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: {
        // A header cannot hold every character, and no secret has the others.
        authorization: `Bearer ${secret.replace(/[^ -~]/g, "?")}`,
        "accept-language": language,
        "idempotency-key": claim ?? "",
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(SILENCE),
    });
    return response.headers.has("retry-after") ? undefined : await response.json();
  } catch {
    return undefined;
  }
}

export function opened<T extends object>(answer: T | Rejection): T | Rejected {
  return "error" in answer || "refusal" in answer ? new Rejected(answer as Rejection) : answer;
}

function pause(tries: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.min(LONGEST_WAIT, 100 * 2 ** tries)));
}

/** One seat's line to the host. It tries again for as long as it is open, since a request that comes twice acts once. */
export class Line extends Watched<{ isCut: boolean }> {
  readonly token: string;
  readonly #open = new AbortController();

  constructor(token: string) {
    super({ isCut: false });
    this.token = token;
  }

  close(): void {
    this.#open.abort();
  }

  async ask(language: Language, method: string, params: unknown): Promise<Reply> {
    const body = { version: 1, id: null, method, language, params };
    for (let tries = 0; ; tries++) {
      const reply = await post<Reply>("call", this.token, { language, body });
      if (reply || tries > 1) this.set({ isCut: !reply });
      if (reply) return reply;
      await pause(tries);
      // Nobody waits for the answer any more.
      if (this.#open.signal.aborted) return new Promise(() => {});
    }
  }

  /** Tells `hear` of each count of actions that is pushed, and of none each time that the connection ends. */
  async listen(hear: (actions?: number) => void): Promise<void> {
    for (let tries = 0; !this.#open.signal.aborted; tries++) {
      const heard = (actions: number): void => {
        tries = 0;
        hear(actions);
      };
      await this.#listenOnce(heard).catch(() => {});
      if (!this.#open.signal.aborted) hear();
      await pause(tries);
    }
  }

  async #listenOnce(hear: (actions: number) => void): Promise<void> {
    const once = new AbortController();
    const end = (): void => once.abort();
    let watchdog = setTimeout(end, SILENCE);
    this.#open.signal.addEventListener("abort", end, { signal: once.signal });
    try {
      const headers = { authorization: `Bearer ${this.token}` };
      const response = await fetch("changes", { headers, signal: once.signal });
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let unread = "", read = await reader?.read(); read?.value; read = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(end, SILENCE);
        const lines = (unread + read.value).split("\n");
        unread = lines.pop() ?? "";
        for (const line of lines) if (line.startsWith("data:")) hear(JSON.parse(line.slice(5)).actions);
      }
    } finally {
      clearTimeout(watchdog);
      end();
    }
  }
}
