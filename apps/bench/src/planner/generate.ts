import { Rng } from "@games/core";
import { Donjon } from "@games/donjon";

const TYPES = ["SQUELETTE", "SQUELETTE", "ORC", "ORC", "CHEVALIER_NOIR"];

/**
 * A dungeon with about as much room as it has guards, half of whom are tired. No corridor is
 * much narrower than the rest, since that one alone would settle the minimum.
 */
export function generate(seed: string, gardes: number, couloirs: number): Donjon {
  const rng = new Rng(seed);
  const room = gardes / couloirs;
  return Donjon.from({
    couloirs: Array.from({ length: couloirs }, (_, index) => ({
      nom: `C${index}`,
      longueur: rng.int(30, 190) / 10,
      niveauAlerte: rng.int(1, 5),
      capaciteMaximale: rng.int(Math.ceil(room * 0.6), Math.ceil(room * 1.4)),
    })),
    gardes: Array.from({ length: gardes }, (_, index) => ({
      matricule: `G${index}`,
      nom: `Garde ${index}`,
      type: rng.pick(TYPES),
      puissance: rng.int(5, 60),
      energie: rng.pick([100, rng.int(0, 100)]),
    })),
  });
}
