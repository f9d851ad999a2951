import type { Engine, Language } from "mitraille";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Calculator } from "./calculator/calculator.js";
import { PageContext, pageIn } from "./common/context.js";
import { WORDS } from "./common/words.js";
import { Table } from "./table/table.js";

const TABS = ["calculator", "table"] as const;
const LANGUAGES = ["en", "fr"] as const;

const tabInAddress = () => TABS.find((tab) => location.hash === `#${tab}`) ?? "calculator";

/** The header, and both tabs. The one that is hidden keeps its state. */
export function App(props: { engine: Engine; language: Language }) {
  const [language, setLanguage] = useState(props.language);
  const [tab, setTab] = useState(tabInAddress);
  const page = useMemo(() => pageIn(props.engine, language), [props.engine, language]);

  useEffect(() => addEventListener("hashchange", () => setTab(tabInAddress)), []);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  function speak(chosen: Language) {
    history.replaceState(null, "", `?lang=${chosen}${location.hash}`);
    setLanguage(chosen);
  }

  return (
    <PageContext.Provider value={page}>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="26" height="26" /> <span>mitraille</span>
        </h1>
        <nav>
          {TABS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? "page" : undefined}>
              {page.words[name]}
            </a>
          ))}
        </nav>
        {LANGUAGES.filter((other) => other !== language).map((other) => (
          <button key="language" type="button" class="language" lang={other} onClick={() => speak(other)}>
            {WORDS[other].ownName}
          </button>
        ))}
      </header>
      <main>
        <div hidden={tab !== "calculator"}>
          <Calculator />
        </div>
        <div hidden={tab !== "table"}>
          <Table />
        </div>
      </main>
      <footer>
        <a href="licences.txt" target="_blank" rel="noopener">
          {page.words.licences}
        </a>
      </footer>
    </PageContext.Provider>
  );
}
