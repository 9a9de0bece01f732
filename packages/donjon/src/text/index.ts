/**
 * The dungeon and its siege in French and English.
 * @module
 */
import type { GamesError } from "@games/core";
import { reword } from "@games/core/kit";
import { text as common, type Lang } from "@games/core/text";
import type { Unholdable } from "../planner/plan.js";
import { dungeonWordings, type Fault, faultWordings, wordFault } from "../refusals.js";
import type { TypeMonstre } from "../type-monstre.js";
import { frenchFaults, frenchOrders } from "./french-refusals.js";

/** The dungeon in one language. */
export interface DonjonText {
  /** The name of each type of monster. */
  readonly types: Readonly<Record<TypeMonstre, string>>;
  /** One fault of an `invalid-dungeon` error, with its suggestion but without its place. */
  fault(fault: Fault): string;
  /** Why a plan leaves a corridor undefended. */
  unholdable(couloir: Unholdable): string;
  /** Any refusal from this package or from `@games/core`. */
  error(error: GamesError): string;
}

const types = { SQUELETTE: "Squelette", ORC: "Orc", CHEVALIER_NOIR: "Chevalier Noir" };

/** The dungeon's words, by language. */
export const text: Readonly<Record<Lang, DonjonText>> = {
  en: {
    types,
    fault: (fault) => wordFault(fault, faultWordings),
    unholdable: ({ nom, reason, patrolCost }) =>
      `Nobody can hold ${nom}: ${
        {
          "no-room": "it has no room for a guard.",
          "no-power": "no guard has any power.",
          exhausting: `a patrol costs ${patrolCost} energy, which exhausts even a rested guard.`,
          tired: `a patrol costs ${patrolCost} energy, too much for anyone in the first quart.`,
        }[reason]
      }`,
    error: (error) => error.message,
  },
  fr: {
    types,
    fault: (fault) => wordFault(fault, frenchFaults),
    unholdable: ({ nom, reason, patrolCost }) =>
      `Personne ne peut tenir ${nom} : ${
        {
          "no-room": "il n'y a de place pour aucun garde.",
          "no-power": "aucun garde n'a de puissance.",
          exhausting: `une patrouille coûte ${patrolCost} d'énergie et épuise même un garde reposé.`,
          tired: `une patrouille coûte ${patrolCost} d'énergie, trop pour tous au premier quart.`,
        }[reason]
      }`,
    error: (error) =>
      reword(error, dungeonWordings(frenchFaults)) ??
      reword(error, frenchOrders) ??
      common.fr.error(error),
  },
};
