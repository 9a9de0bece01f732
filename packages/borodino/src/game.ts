import type { Game } from "@games/core";
import { show } from "@games/core/kit";
import { Partie } from "./partie.js";
import type { Ability } from "./pions/ability.js";
import type { KindDefinition } from "./pions/kind.js";
import { refuse } from "./refusals.js";
import { checkExtension, checkRuleset } from "./setup/check-extension.js";
import { type Options, readGameOptions } from "./setup/options.js";
import { type Ruleset, ruleset, STANDARD } from "./setup/ruleset.js";
import { startBattle } from "./turn/start.js";

/** What a variant adds to the standard game. */
export interface Extension {
  /** The name that its saves carry. */
  readonly id: string;
  /** Added to the standard kinds of méchant. One with a standard name replaces it. */
  readonly kinds?: readonly KindDefinition[];
  /** Added to the standard abilities in the same way. */
  readonly abilities?: readonly Ability[];
}

const RULES = 1;

function gameOf(id: string, rules: Ruleset): Game<Options, Partie> {
  return Object.freeze<Game<Options, Partie>>({
    id,
    rules: RULES,
    options: (input) => readGameOptions(input, rules),
    seats: ({ players }) => players,
    start(options, random, version = RULES) {
      if (version !== RULES) {
        throw refuse("invalid-option", "unknown-rules", { received: show(version), newest: RULES });
      }
      return new Partie(startBattle(readGameOptions(options, rules), rules, random));
    },
  });
}

/** A Borodino with more kinds of pion and more abilities. */
export function createGame(extension: Extension): Game<Options, Partie> {
  checkExtension(extension);
  const rules = ruleset(extension.kinds, extension.abilities);
  checkRuleset(rules);
  return gameOf(extension.id, rules);
}

/** The standard game, for `Session` and `simulate`. It plays as `createGame({ id: "borodino" })`. */
export const game: Game<Options, Partie> = /* @__PURE__ */ gameOf("borodino", STANDARD);
