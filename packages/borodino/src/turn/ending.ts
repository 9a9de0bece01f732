import type { Battle } from "./battle.js";
import type { Ending } from "./events.js";

/** Whether more than `most` pions contend. It stops counting as soon as it knows. */
function contendersExceed({ pions, partial }: Battle, most: number): boolean {
  let count = 0;
  return partial || pions.some((pion) => pion.contends && ++count > most);
}

function causeOfEnd(battle: Battle): Ending | null {
  if (battle.settings.players > 0) {
    if (battle.joueurs.length === 0) return "defeat";
    return contendersExceed(battle, 1) ? null : "victory";
  }
  if (!contendersExceed(battle, 1)) return "last-standing";
  return battle.stage > battle.plateau.rings ? "hiver" : null;
}

/** The seats that won a finished battle. */
export function winners({ ending, joueurs }: Battle): number[] {
  return ending === "victory" ? [joueurs[0].id] : [];
}

/** The end check: records the end if it has come, and tells whether it has. */
export function checkEnd(battle: Battle): boolean {
  const cause = causeOfEnd(battle);
  if (!cause) return false;
  battle.ending = cause;
  battle.events.push({ type: "end", tour: battle.tour, cause, winners: winners(battle) });
  return true;
}
