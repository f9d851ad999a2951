// The page's own words. Those of a game all come from the engine.

import { en } from "./en.js";
import { fr } from "./fr.js";

export const WORDS = { en, fr };
