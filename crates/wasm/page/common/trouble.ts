import { Watched } from "./watched.js";

/** What the user must be told, wherever they are. */
export const trouble = new Watched<{ news?: "notKept" | "keptTwice" | "broken" }>({});
