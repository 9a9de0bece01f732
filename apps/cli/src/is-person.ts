import type { Seat } from "@games/core";

/** Whether a person holds this seat: not a bot, and not the `null` of a move that is nobody's. */
export function isPerson(seats: readonly Seat[], seat: number | null): boolean {
  return seat !== null && seats[seat].bot === undefined;
}
