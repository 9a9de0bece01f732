import type { Cell } from "../board/cell.js";
import type { Pion } from "../pions/pion.js";
import type { Battle } from "../turn/battle.js";

/** The pions other than this joueur that will stand on a cell, as copies that have moved. */
export function arriving(battle: Battle, cell: Cell, joueur: Pion): Pion[] {
  const crowd: Pion[] = [];
  for (const pion of battle.arrivals.at(cell)) {
    if (pion.id === joueur.id) continue;
    const copy = pion.clone();
    copy.advance();
    crowd.push(copy);
  }
  return crowd;
}
