import { wrap } from "comlink";
import { type Language, type Method, type Params, Rejected, type Result } from "mitraille";
import type { Reply, Served } from "../workers/engine.js";

/** The number of a game that is not the worker's. */
export const ELSEWHERE = 0xffff_ffff;

/** The client's `Engine`, as it is seen from outside its worker. Requests are answered in order. */
export class RemoteEngine {
  readonly #worker: Served;
  readonly language: Language;

  private constructor(worker: Served, language: Language) {
    this.#worker = worker;
    this.language = language;
  }

  static start(language: Language): Promise<RemoteEngine> {
    const worker = new Worker("engine.js", { type: "module" });
    const engine = new RemoteEngine(wrap<Served>(worker), language);
    return new Promise((resolve, reject) => {
      worker.addEventListener("error", (event) => reject(event.message ?? "engine.js"));
      engine.call("schemas", {}).then(() => resolve(engine), reject);
    });
  }

  speaking(language: Language): RemoteEngine {
    return new RemoteEngine(this.#worker, language);
  }

  /** The same engine, but that `ask` answers for the game that is `ELSEWHERE`. */
  through(ask: Served["ask"]): RemoteEngine {
    const worker = this.#worker;
    const served: Served = {
      decode: (...file) => worker.decode(...file),
      ask(language, method, params) {
        const isElsewhere = (params as { game?: number } | undefined)?.game === ELSEWHERE;
        return isElsewhere ? ask(language, method, params) : worker.ask(language, method, params);
      },
    };
    return new RemoteEngine(served, this.language);
  }

  async attempt<M extends Method>(method: M, params: Params<M>): Promise<Result<M> | Rejected> {
    noteWork(1);
    return opened(await this.#worker.ask(this.language, method, params).finally(() => noteWork(-1)));
  }

  async call<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    const answer = await this.attempt(method, params);
    if (answer instanceof Rejected) throw answer;
    return answer;
  }

  async decode(file: File): Promise<string | Rejected> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return opened(await this.#worker.decode(file.name, bytes, this.language));
  }
}

let unanswered = 0;

/** The style sheet shows when the engine is at work. */
function noteWork(change: number): void {
  unanswered += change;
  document.documentElement.classList.toggle("working", unanswered > 0);
}

function opened<T>(reply: Reply): T | Rejected {
  return "result" in reply ? (reply.result as T) : new Rejected(reply);
}

/** The result, or nothing if there is none. */
export function granted<T>(answer: T | Rejected): T | undefined {
  return answer instanceof Rejected ? undefined : answer;
}
