import type { Partie } from "../partie.js";
import { type Signs, signs } from "./signs.js";

/** Fitted by `pnpm tune:evaluation`: a logistic regression on greedy's games of size 10. */
const WEIGHTS: Signs = {
  bias: -5.23,
  vitalite: 2.048,
  force: 2.624,
  charges: 0.805,
  renaissance: 0.206,
  lateness: -8.848,
  lateVitalite: 1.737,
  foes: 1.008,
  lateFoes: 0.439,
  worst: -1.684,
  total: -0.798,
  campaign: -0.011,
  prey: 0.127,
  snacks: 2.432,
  cold: -0.119,
};

/** A guess at a seat's chance of winning. */
export function evaluate(partie: Partie, seat: number): number {
  const joueur = partie.plateau.joueurs().find((pion) => pion.seat === seat);
  if (!joueur) return 0;
  if (partie.ending) return 1;
  const values = signs(partie, joueur);
  let logOdds = 0;
  for (const sign of Object.keys(WEIGHTS) as (keyof Signs)[])
    logOdds += WEIGHTS[sign] * values[sign];
  return 1 / (1 + Math.exp(-logOdds));
}
