import type { Language } from "mitraille";
import { render } from "preact";
import { App } from "./app.js";
import { pageOn } from "./common/context.js";
import { ignoreDoubleTaps } from "./common/double-tap.js";
import { house } from "./common/house.js";
import { RemoteEngine } from "./common/remote.js";
import { trouble } from "./common/trouble.js";
import { WORDS } from "./words/index.js";

const asked = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
const spoken = asked.map((tag) => tag?.split("-")[0]).find((code) => code === "en" || code === "fr");
const language: Language = spoken ?? "en";

render(<p class="waiting">{WORDS[language].loading}</p>, document.body);
ignoreDoubleTaps();
addEventListener("unhandledrejection", () => trouble.set({ news: "broken" }));
try {
  const [engine] = await Promise.all([RemoteEngine.start(language), house.open()]);
  render(<App page={await pageOn(engine)} />, document.body);
  // There is none at an address that is not secure, or where storage is blocked. The page then needs its network.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
} catch (error) {
  render(
    <p class="waiting" role="alert">
      {WORDS[language].cannotLoad} {String(error)}
    </p>,
    document.body,
  );
}
