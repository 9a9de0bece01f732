import { GamesError, mergeTallies, type Tally } from "@games/core";
import type { Batch, Played } from "./job.js";

/**
 * Hands out a run's games and adds up what comes back, strictly in order. So the tally is always
 * that of the first so many games, and the failure reported is the earliest, however many threads
 * there are and whichever finishes first.
 */
export class Ledger {
  readonly games: number;
  readonly #early = new Map<number, Played>();
  #handedOut = 0;
  #failed = false;
  #tally: Tally | undefined;

  constructor(games: number) {
    this.games = games;
  }

  /** The tally of the first `done` games, if any is done. */
  get tally(): Tally | undefined {
    return this.#tally;
  }

  /** How many games are in the tally. */
  get done(): number {
    return this.#tally?.games ?? 0;
  }

  /** The next games to play, at most `size` of them. */
  take(size: number): Batch | undefined {
    const batch = { first: this.#handedOut, games: Math.min(size, this.games - this.#handedOut) };
    if (this.#failed || batch.games === 0) return undefined;
    this.#handedOut += batch.games;
    return batch;
  }

  /** Records a batch. Throws a failed batch's refusal once all the games before it are in. */
  record({ first }: Batch, played: Played): void {
    this.#failed ||= "refusal" in played;
    this.#early.set(first, played);
    for (let next = this.#early.get(this.done); next; next = this.#early.get(this.done)) {
      if ("refusal" in next)
        throw new GamesError(next.refusal.code, next.refusal.message, next.refusal.data);
      this.#early.delete(this.done);
      this.#tally = this.#tally ? mergeTallies(this.#tally, next.tally) : next.tally;
    }
  }
}
