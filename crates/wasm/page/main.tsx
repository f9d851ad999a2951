import { type Language, start } from "mitraille";
import { render } from "preact";
import { App } from "./app.js";
import { WORDS } from "./common/words.js";

const asked = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
const spoken = asked.map((tag) => tag?.split("-")[0]).find((code) => code === "en" || code === "fr");
const language: Language = spoken ?? "en";

render(<p class="waiting">{WORDS[language].loading}</p>, document.body);
try {
  render(<App engine={await start("mitraille_bg.wasm")} language={language} />, document.body);
} catch (error) {
  render(
    <p class="waiting" role="alert">
      {WORDS[language].cannotLoad} {String(error)}
    </p>,
    document.body,
  );
}
