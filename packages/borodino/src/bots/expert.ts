import type { Rng } from "@games/core";
import type { Partie } from "../partie.js";
import { toll } from "./appraisal.js";
import { greedy, rate } from "./greedy.js";

/** Plays the most promising orders out a few turns, on its own dice. */
export function expert(partie: Partie, rng: Rng): string {
  const { seat } = partie;
  if (seat === null) return partie.moves()[0];
  const root = partie.surroundings(18);
  const candidates = rate(partie, partie.orders()).slice(0, 4);
  for (const candidate of candidates) {
    for (let i = 0; i < 8; i++) {
      const copy = root.clone();
      const dice = rng.fork(i);
      while (copy.seat !== null && copy.tour < root.tour + 4) {
        const mine = copy.tour === root.tour && copy.seat === seat;
        copy.play(mine ? candidate.move : greedy(copy), dice);
      }
      const joueur = copy.plateau.joueurs().find((pion) => pion.seat === seat);
      if (!joueur) continue;
      const tolls = copy.plateau.pions().filter((pion) => pion.contends && pion.id !== joueur.id);
      const ahead = tolls.reduce((sum, pion) => sum + toll(joueur.force, pion), 0);
      candidate.score += (joueur.vitalite / (joueur.vitalite + ahead / 4)) * 0.5;
    }
  }
  return candidates.sort((a, b) => b.score - a.score)[0].move;
}
