import { pick } from "@games/core/kit";
import { distance } from "../board/cell.js";
import type { Ability } from "./ability.js";
import { lowest } from "./movements.js";

const JUMP_LENGTHS = [2, 3];

/** A jump of 2 or 3 cells. A méchant uses it to fall on the nearest joueur. */
export const teleportation: Ability = {
  name: "teleportation",
  jump: {
    order: "teleporter",
    cells: (pion, plateau) =>
      JUMP_LENGTHS.map((length) => plateau.cellsAt(pion, length)).reduce((a, b) => a.concat(b)),
    aim(pion, plateau, random) {
      const prey = plateau.joueurs().filter((one) => JUMP_LENGTHS.includes(distance(pion, one)));
      const nearest = lowest(prey, (joueur) => distance(pion, joueur));
      return nearest.length > 0 ? pick(random, nearest) : null;
    },
  },
};

/** A second life, as long as the first. */
export const renaissance: Ability = {
  name: "renaissance",
  revive: (startingVitalite) => startingVitalite,
};
