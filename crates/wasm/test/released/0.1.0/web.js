import { Rejected, start } from "mitraille";

const engine = await start();
const { outcomes } = engine.call("odds", { file: "hussars" });
console.log(outcomes[0].text, outcomes[0].probability); // a draw 4/9

const { game } = engine.call("start", { file: "crossroads", seed: 1 });
const answer = engine.speaking("fr").attempt("undo", { game, side: 0, expect: 0 });
if (answer instanceof Rejected) console.log(answer.error?.kind); // undo
