import { integerOption, readOptions } from "@games/core/kit";

/** The size of a café game. */
export interface Options {
  /** How many seats there are, from 2 to 8: 2 by default. */
  players: number;
  /** How many jetons the pot starts with, from 3 to 99: 21 by default. */
  pot: number;
}

/** Validates options and fills in the defaults. */
export function cafeOptions(input: unknown): Options {
  const { players = 2, pot = 21 } = readOptions(input, ["players", "pot"]);
  return {
    players: integerOption("players", players, 2, 8),
    pot: integerOption("pot", pot, 3, 99),
  };
}
