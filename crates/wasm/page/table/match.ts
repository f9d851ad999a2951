import { Shelf } from "../common/store.js";

/** Who may play a side, from the weakest bot to the strongest. */
export const PLAYERS = {
  human: undefined,
  random: { bot: "random" },
  greedy: { bot: "greedy" },
  hasty: { bot: "search", effort: 500 },
  search: { bot: "search" },
  deep: { bot: "search", effort: 12_000 },
} as const;

export type Player = keyof typeof PLAYERS;

/** Whose rolls are made with real dice. */
export const REAL_DICE = ["none", "humans", "all"] as const;

/** How a game is played, which its save does not say. */
export interface Seats {
  players: [Player, Player];
  realDice: (typeof REAL_DICE)[number];
  /** Seeds the bots. */
  seed: string;
  isAnimated: boolean;
}

export function usualSeats(players: Seats["players"]): Seats {
  return { players, realDice: "none", seed: "", isAnimated: !matchMedia("(prefers-reduced-motion)").matches };
}

/** A game, as the browser keeps it. */
export interface Match {
  save: object;
  seats: Seats;
  title: string;
  turn: number;
  isOver: boolean;
}

export const matches = new Shelf<Match>("games");
