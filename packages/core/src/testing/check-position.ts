import type { Match } from "../contract.js";
import { GamesError } from "../games-error.js";
import type { Rng } from "../rng/rng.js";
import { same, survivesJson } from "./same.js";

/** Throws unless a promise of the contract holds. */
export function expectThat(holds: boolean, promise: string): asserts holds {
  if (!holds) throw new Error(promise);
}

/** Everything that a match shows of itself, as text that later changes cannot reach. */
export function snapshot(match: Match): string {
  return JSON.stringify([match.seat, match.outcome, match.moves(), match.view(), match.events]);
}

function checkShape(match: Match, seats: number): void {
  const { seat, outcome } = match;
  const moves = match.moves();
  const isSeat = (value: number) => Number.isInteger(value) && value >= 0 && value < seats;
  expectThat(survivesJson(match.view()), "the view must be plain JSON");
  expectThat(survivesJson(match.events), "events must be plain JSON");
  expectThat(
    match.events.every(({ type }) => typeof type === "string"),
    "every event needs a type",
  );
  expectThat(new Set(moves).size === moves.length, "moves must be unique");
  expectThat(same([...moves], [...match.moves()]), "moves must come in a stable order");
  if (outcome === null) {
    expectThat(moves.length > 0, "a game that is not over needs a move");
    expectThat(
      seat === null ? moves.length === 1 : isSeat(seat),
      "a choice needs a seat to make it",
    );
    return;
  }
  expectThat(seat === null && moves.length === 0, "a finished game has no seat and no moves");
  expectThat(outcome.winners.every(isSeat), "winners must be seats");
  expectThat(
    outcome.scores.length === seats && outcome.scores.every(Number.isFinite),
    "every seat needs a score",
  );
}

/** Overwrites whatever can be overwritten, as a careless caller might. */
function scribble(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    scribble(item);
    Reflect.set(value, key, "scribbled");
  }
}

function checkSealed(match: Match): void {
  const copy = match.clone();
  const before = snapshot(match);
  expectThat(snapshot(copy) === before, "a clone must show the same as its original");
  for (const exposed of [copy.view(), copy.moves(), copy.outcome]) scribble(exposed);
  expectThat(
    snapshot(copy) === before && snapshot(match) === before,
    "changing a view, a list of moves or an outcome must not change the match",
  );
}

function checkRefusals(match: Match, rng: Rng, seen: readonly string[]): void {
  const before = snapshot(match);
  const legal = match.moves();
  const attempts = ["", "not a move", "__proto__", `${legal[0]} ?`, ...seen];
  for (const move of attempts.filter((attempt) => !legal.includes(attempt))) {
    const dice = rng.clone();
    let refusal: unknown;
    try {
      match.play(move, dice);
    } catch (error) {
      refusal = error;
    }
    expectThat(GamesError.is(refusal), `the illegal move "${move}" must throw a GamesError`);
    expectThat(same(dice.state(), rng.state()), `the illegal move "${move}" must draw nothing`);
  }
  expectThat(snapshot(match) === before, "an illegal move must change nothing");
}

/** What a seat can learn from its observed copy, by playing it on for a while. */
function future(match: Match, rng: Rng, steps: number): string[] {
  const observed = match.observed();
  const dice = rng.clone();
  const seen = [snapshot(observed)];
  while (seen.length <= steps && observed.outcome === null) {
    observed.play(dice.pick(observed.moves()), dice);
    seen.push(snapshot(observed));
  }
  return seen;
}

function checkSecrets(match: Match, rng: Rng, seats: number, secret: boolean): void {
  const before = snapshot(match);
  const observed = match.observed();
  expectThat(
    observed.seat === match.seat && same([...observed.moves()], [...match.moves()]),
    "an observed copy must offer the same seat the same moves",
  );
  const [one, other] = rng
    .clone()
    .shuffle(match.moves())
    .slice(0, 2)
    .map((move) => {
      const copy = match.clone();
      copy.play(move, rng.clone());
      return copy;
    });
  // Two moves that look alike in public differ only by a secret, if at all.
  if (other && one.seat !== match.seat) {
    const alike = snapshot(one) === snapshot(other);
    expectThat(alike || !secret, "a secret move must not show in the view or the events");
    expectThat(
      !alike || same(future(one, rng, seats), future(other, rng, seats)),
      "an observed copy must not depend on another seat's secret move",
    );
  }
  future(match, rng, 1);
  expectThat(snapshot(match) === before, "playing on a copy must not change its original");
}

/**
 * Checks one position against the contract. `seen` holds moves that were legal earlier, which
 * make the likeliest illegal ones; `secret` says that the next move should stay hidden.
 */
export function checkPosition(
  match: Match,
  rng: Rng,
  { seats, seen, secret }: { seats: number; seen: readonly string[]; secret: boolean },
): void {
  checkShape(match, seats);
  checkSealed(match);
  checkRefusals(match, rng, seen);
  checkSecrets(match, rng, seats, secret);
}
