import type { GamesError } from "../games-error.js";
import { show } from "../kit/show.js";
import { refuse } from "./refusals.js";

/** Where a bot failed: enough to play that game again, up to that move. */
export interface Place {
  seed: string;
  /** From 1. */
  move: number;
  seat: number | null;
}

/** Reports what a bot threw, which stays reachable as the error's `cause`. */
export function botThrew(place: Place, thrown: unknown): GamesError {
  const cause = thrown instanceof Error ? thrown.message : show(thrown);
  return Object.assign(refuse("bot-failed", "threw", { ...place, cause }), { cause: thrown });
}

/** Reports an answer that is not a legal move. */
export function botErred(place: Place, answer: unknown): GamesError {
  if (!(answer instanceof Promise)) {
    return refuse("bot-failed", "illegal", { ...place, received: show(answer) });
  }
  // An async bot is already at fault; its rejection must not also crash the program.
  answer.catch(() => {});
  return refuse("bot-failed", "illegal", { ...place, received: "Promise" });
}
