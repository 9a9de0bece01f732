import { distance } from "../board/cell.js";
import type { Partie } from "../partie.js";
import type { Pion } from "../pions/pion.js";
import { reviver } from "../pions/revival.js";
import { toll } from "./toll.js";

// As many as a standard game starts with, so that a large plateau looks like the games of the fit.
const MOST_FOES = 16;

/** Beats the foes on paper, the best bargain first, and returns the least vitalité along the way. */
function campaign(joueur: Pion, foes: readonly Pion[]): number {
  const loss = (pion: Pion) => toll(joueur.force, pion) - pion.heritage;
  let { vitalite, force } = joueur;
  let least = vitalite;
  for (const foe of foes.toSorted((a, b) => loss(a) - loss(b))) {
    for (let lives = reviver(foe) ? 2 : 1; lives > 0; lives--) {
      vitalite -= toll(force++, foe);
      least = Math.min(least, vitalite);
      vitalite += foe.heritage;
    }
  }
  return least;
}

/** The numbers from which a joueur's chance of winning is guessed. */
export function signs(partie: Partie, joueur: Pion) {
  const { plateau, hiver } = partie;
  const others = plateau.pions().filter(({ id }) => id !== joueur.id);
  const foes = others.filter((pion) => pion.contends && toll(1, pion) < Infinity);
  if (foes.length > MOST_FOES) {
    foes.sort((a, b) => distance(a, joueur) - distance(b, joueur)).length = MOST_FOES;
  }
  let worst = 0;
  let total = 0;
  let prey = 0;
  let snacks = 0;
  for (const pion of foes) {
    worst = Math.max(worst, toll(joueur.force, pion));
    total += toll(joueur.force, pion);
  }
  for (const pion of others) {
    const cost = toll(joueur.force, pion);
    const nearness = 1 / (1 + distance(pion.destination, joueur));
    if (!pion.contends) snacks += cost < Infinity ? nearness * pion.heritage : 0;
    else if (cost < joueur.vitalite) prey += nearness * Math.max(0, pion.heritage + 3 - cost);
  }
  const lateness = Math.min(1.5, partie.tour / hiver.deadline);
  const charges = joueur.powers.reduce((sum, p) => sum + (p.ability.jump ? p.charges : 0), 0);
  const vitalite = Math.log(joueur.vitalite + 2);
  return {
    bias: 1,
    vitalite,
    force: Math.log(joueur.force + 1),
    charges: Math.sqrt(charges),
    renaissance: reviver(joueur) ? 1 : 0,
    lateness,
    lateVitalite: lateness * vitalite,
    foes: Math.log(foes.length + 1),
    lateFoes: lateness * Math.log(foes.length + 1),
    worst: Math.log(worst + 2),
    total: Math.log(total + 2),
    campaign: Math.asinh(campaign(joueur, foes) / 10),
    prey: Math.log(1 + prey / 5),
    snacks: Math.log(1 + snacks / 5),
    cold: Math.min(3, plateau.cold(joueur)),
  };
}

/** One number for each sign. */
export type Signs = ReturnType<typeof signs>;
