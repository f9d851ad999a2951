// Runs the engine off the page's thread.

import { expose } from "comlink";
import { decode, type Language, type Method, Rejected, start } from "mitraille";
import type { Rejection } from "mitraille/types/response";

/** An error would lose its fields between threads, so a rejection crosses as the protocol has it. */
export type Reply = { result: unknown } | Rejection;

const started = start("mitraille_bg.wasm");

function reply(answer: unknown): Reply {
  if (!(answer instanceof Rejected)) return { result: answer };
  return (answer.refusal ? { refusal: answer.refusal } : { error: answer.error }) as Rejection;
}

const served = {
  async ask(language: Language, method: Method, params: unknown): Promise<Reply> {
    return reply((await started).speaking(language).attempt(method, params as never));
  },

  async decode(name: string, bytes: Uint8Array, language: Language): Promise<Reply> {
    await started;
    try {
      return reply(decode(name, bytes, language));
    } catch (thrown) {
      if (thrown instanceof Rejected) return reply(thrown);
      throw thrown;
    }
  },
};

export type Served = typeof served;

expose(served);
