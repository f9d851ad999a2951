import type { BotKind } from "mitraille/types/request";
import type { Opened } from "mitraille/types/results";

export type Player = "human" | BotKind;

/** An open game, and who plays it. */
export interface Match {
  opened: Opened;
  players: [Player, Player];
  /** Seeds the bots. */
  seed: string;
  /** Whether two humans are kept from each other's secrets. */
  screen: boolean;
  realDice: boolean;
}
