// What the browser keeps of matches that a host holds.

import { Shelf } from "../common/store.js";

/** A seat. Its id is the start of its invitation, so that the same link leads back to it. */
export interface Seat {
  /** It lets this browser alone use the invitation again, if the token is lost on its way. */
  claim: string;
  token?: string;
  title?: string;
  army?: string;
}

/** The links of a match that was made here. */
export interface Made {
  title: string;
  armies: string[];
  invitations: string[];
  spectator: string;
}

export const seats = new Shelf<Seat>("seats");
export const made = new Shelf<Made>("invitations");
