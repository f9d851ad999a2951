import type { Rejected } from "mitraille";
import type { Problem } from "mitraille/types/response";

export function problemsOf(rejected: Rejected | undefined): Problem[] {
  return rejected?.error?.kind === "input" ? rejected.error.problems : [];
}
