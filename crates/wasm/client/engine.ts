import type { Request } from "mitraille/types/request";
import type { ExplainedRefusal, Mistake, Rejection } from "mitraille/types/response";
import type { Results } from "mitraille/types/results";

/** A language that the engine answers in. */
export type Language = NonNullable<Request["language"]>;
/** The name of a method. */
export type Method = Request["method"];
/** What a method takes. */
export type Params<M extends Method> = Extract<Request, { method: M }>["params"];
/** What a method gives. */
export type Result<M extends Method> = Results[M];

/** Whatever answers the protocol's requests: this package's module, or one with rulesets of your own. */
export interface Server {
  handle(request: string): string;
}

/** A request that has no result. It has changed nothing. */
export class Rejected extends Error {
  override readonly name = "Rejected";
  /** The rule that forbids it, if one does. */
  readonly refusal: ExplainedRefusal | undefined;
  /** Otherwise, why it cannot be carried out. */
  readonly error: Mistake | undefined;

  constructor(rejection: Rejection) {
    super("refusal" in rejection ? rejection.refusal.text : rejection.error.text);
    this.refusal = "refusal" in rejection ? rejection.refusal : undefined;
    this.error = "error" in rejection ? rejection.error : undefined;
  }
}

type Arguments<M extends Method> = undefined extends Params<M> ? [params?: Params<M>] : [params: Params<M>];

/** The protocol, with a type for each method. */
export class Engine {
  readonly #server: Server;
  readonly #language: Language;

  constructor(server: Server, language: Language = "en") {
    this.#server = server;
    this.#language = language;
  }

  /** The same engine, with the same games, answering in another language. */
  speaking(language: Language): Engine {
    return new Engine(this.#server, language);
  }

  /**
   * The result of one request.
   * @throws {Rejected} if the rules forbid it, or it cannot be carried out.
   */
  call<M extends Method>(method: M, ...params: Arguments<M>): Result<M> {
    const answer = this.attempt(method, ...params);
    if (answer instanceof Rejected) throw answer;
    return answer;
  }

  /** As `call`, but a rejection is returned and not thrown. */
  attempt<M extends Method>(method: M, ...[params]: Arguments<M>): Result<M> | Rejected {
    const request = { version: 1, id: null, method, language: this.#language, params };
    const response: { result: Result<M> } | Rejection = JSON.parse(
      this.#server.handle(JSON.stringify(request)),
    );
    return "result" in response ? response.result : new Rejected(response);
  }
}
