import { choiceOption, integerOption, readOptions } from "@games/core/kit";
import type { Charges } from "../pions/kind.js";
import { JOUEUR } from "../pions/standard-kinds.js";
import { refuse } from "../refusals.js";
import { DIFFICULTIES, type Difficulty } from "./difficulty.js";
import { type Position, readPosition } from "./position.js";
import { readCharges, readKind, readList } from "./read.js";
import type { Ruleset } from "./ruleset.js";

/** How a game is set up. */
export interface Options {
  /** The side of the plateau, from 3 to 1,000: 10 by default. */
  size: number;
  /** How many joueurs, from 0 to 8: 1 by default, or as many as the position has. */
  players: number;
  /** `normal` by default. */
  difficulty: Difficulty;
  /** Whether blows vary by a draw: true by default. */
  dice: boolean;
  /** The kinds of méchant that are dealt: by default, all that the game knows. */
  kinds: readonly string[];
  /** The joueurs' charges, for the abilities where they differ from the difficulty's. */
  charges: Charges;
  /** A starting position, or `null` for a random deal. */
  position: Position | null;
}

const KEYS = ["size", "players", "difficulty", "dice", "kinds", "charges", "position"] as const;

/** Validates options and fills in the defaults. Listing the kinds makes every save name them. */
export function readGameOptions(input: unknown, rules: Ruleset): Options {
  const known = [...rules.kinds.keys()];
  const given = readOptions(input, KEYS);
  const { size = 10, difficulty = "normal", dice = true, kinds = known, charges = {} } = given;
  const side = integerOption("size", size, 3, 1000);
  const position = given.position == null ? null : readPosition(given.position, side, rules);
  const placed = position?.pions.filter(({ type }) => type === JOUEUR).length;
  const { players = placed ?? 1 } = given;
  const seats = integerOption("players", players, 0, 8);
  if (placed !== undefined && placed !== seats) {
    throw refuse("invalid-option", "players-differ", { received: seats, expected: placed });
  }
  return {
    size: side,
    players: seats,
    difficulty: choiceOption("difficulty", difficulty, Object.keys(DIFFICULTIES) as Difficulty[]),
    dice: choiceOption("dice", dice, [true, false]),
    kinds: [...new Set(readList("kinds", kinds).map((name) => readKind(name, known)))],
    charges: readCharges("charges", charges, rules),
    position,
  };
}
