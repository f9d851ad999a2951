import type { Language } from "mitraille";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Calculator } from "./calculator/calculator.js";
import { address, TABS } from "./common/address.js";
import { type Page, PageContext, pageOn, usePage } from "./common/context.js";
import { IconButton } from "./common/icon.js";
import { trouble } from "./common/trouble.js";
import { useWatched } from "./common/watched.js";
import { Table } from "./table/table.js";
import { WORDS } from "./words/index.js";

/** The header, and both tabs. One that has been seen keeps its state while it is hidden. */
export function App(props: { page: Page }) {
  const [page, setPage] = useState(props.page);
  const places = useWatched(address);
  const [seen] = useState(() => new Set<string>());
  const other: Language = page.language === "en" ? "fr" : "en";
  seen.add(places.tab);

  useEffect(() => address.follow(), []);
  useLayoutEffect(() => {
    document.documentElement.lang = page.language;
  }, [page]);

  async function speak(language: Language): Promise<void> {
    history.replaceState(null, "", `?lang=${language}${location.hash}`);
    setPage(await pageOn(page.engine.speaking(language)));
  }

  return (
    <PageContext.Provider value={page}>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="24" height="24" /> <span>mitraille</span>
        </h1>
        <nav>
          {TABS.map((tab) => (
            <a key={tab} href={address.of(tab)} aria-current={tab === places.tab ? "page" : undefined}>
              {page.words[tab]}
            </a>
          ))}
        </nav>
        <button type="button" class="language" lang={other} onClick={() => speak(other)}>
          {WORDS[other].ownName}
        </button>
      </header>
      <main>
        <Trouble />
        <div class="tab" hidden={places.tab !== "table"}>
          {seen.has("table") && <Table id={places.table} isShown={places.tab === "table"} />}
        </div>
        <div class="tab" hidden={places.tab !== "calculator"}>
          {seen.has("calculator") && <Calculator place={places.calculator} />}
        </div>
      </main>
    </PageContext.Provider>
  );
}

function Trouble() {
  const { words } = usePage();
  const { news } = useWatched(trouble);
  if (!news) return null;
  return (
    <div class="news" role="alert">
      <p>{words[news]}</p>
      <IconButton icon="close" label={words.close} onClick={() => trouble.set({ news: undefined })} />
    </div>
  );
}
