import type { Random } from "@games/core";
import { checkRandom } from "@games/core/kit";
import { stamp } from "../board/scent.js";
import { deal, joueurKind } from "../setup/deal.js";
import { DIFFICULTIES } from "../setup/difficulty.js";
import type { Options } from "../setup/options.js";
import type { Ruleset } from "../setup/ruleset.js";
import { Battle } from "./battle.js";
import { checkEnd } from "./ending.js";
import { openTurn } from "./opening.js";

/** Deals a battle and opens its first turn. */
export function startBattle(options: Options, rules: Ruleset, random: Random): Battle {
  checkRandom(random);
  const { size, players, difficulty, dice, position } = options;
  const pions = deal(options, rules, random);
  const types = new Set(pions.map(({ type }) => type));
  const settings = {
    size,
    players,
    difficulty,
    dice,
    period: DIFFICULTIES[difficulty].period,
    kinds: Object.freeze(
      [joueurKind(options), ...rules.kinds.values()].filter(({ name }) => types.has(name)),
    ),
    jumpOrders: [...rules.abilities.values()].flatMap(({ jump }) => jump?.order ?? []),
  };
  const tour = position?.tour ?? 1;
  const battle = new Battle(settings, pions, tour - 1);
  const beatable = pions.filter(({ kind }) => kind.beatable).length;
  battle.events.push({ type: "start", tour, size, pions: pions.length, beatable });
  battle.scents = stamp([], battle.joueurs, tour - 1);
  openTurn(battle, random);
  checkEnd(battle);
  return battle;
}
