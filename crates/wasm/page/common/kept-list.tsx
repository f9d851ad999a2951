import { useLatest } from "./asked.js";
import { usePage } from "./context.js";
import type { Kept, Shelf } from "./store.js";
import { useWatched } from "./watched.js";

interface Props<T> {
  heading: string;
  shelf: Shelf<T>;
  only?: (kept: Kept<T>) => boolean;
  describe: (value: T) => [title: string, detail: string];
  onOpen: (kept: Kept<T>) => void;
}

/** What is on a shelf, to open or to delete. */
export function KeptList<T>({ heading, shelf, only = () => true, describe, onOpen }: Props<T>) {
  const { words, language } = usePage();
  const [all] = useLatest(() => shelf.list(), [useWatched(shelf)]);
  const listed = all?.filter(only) ?? [];
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  if (listed.length === 0) return null;
  return (
    <section class="kept" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {listed.map((kept) => {
          const [title, detail] = describe(kept.value);
          return (
            <li key={kept.id}>
              <button type="button" class="entry" onClick={() => onOpen(kept)}>
                <b>{title}</b>
                <span class="note">{[detail, when.format(kept.changed)].filter(Boolean).join(" · ")}</span>
              </button>
              <button
                type="button"
                class="quiet"
                aria-label={`${words.delete} (${title})`}
                onClick={() => confirm(words.confirmDelete(title)) && shelf.remove(kept.id)}
              >
                {words.delete}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
