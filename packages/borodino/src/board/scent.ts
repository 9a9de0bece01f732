import type { Cell } from "./cell.js";

const LIFETIME = 8;

/** A cell on which a joueur ended a turn. */
export interface Scent extends Cell {
  /** The turn that left it; a starting cell bears 0. */
  readonly tour: number;
}

/**
 * The scents that can be followed on the turn after `tour`, newest first. Dropping the stale ones
 * keeps the list under 65 entries on any plateau, so that it needs no index.
 */
export function stamp(scents: readonly Scent[], joueurs: readonly Cell[], tour: number): Scent[] {
  const stamped = joueurs.map(({ x, y }) => ({ x, y, tour }));
  for (const scent of scents) {
    const covered = joueurs.some(({ x, y }) => x === scent.x && y === scent.y);
    if (!covered && tour + 1 - scent.tour <= LIFETIME) stamped.push(scent);
  }
  return stamped;
}
