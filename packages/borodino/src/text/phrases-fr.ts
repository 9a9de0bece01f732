import { text as common } from "@games/core/text";
import type { english } from "./phrases-en.js";

const { count } = common.fr;

/** Every French word of the game. No sentence agrees with a player's name, whose gender is unknown. */
export const french: typeof english = {
  summary: "Un jeu tactique sur une grille : venez à bout des méchants avant l'hiver.",
  rules: [
    "Soyez le dernier joueur en vie, sans qu'il reste d'errant, de pisteur ni d'immobile.",
    "À chaque tour, les méchants montrent où ils vont. Vous restez sur place, faites un pas, ou dépensez une charge pour vous téléporter à 2 ou 3 cases. Tous bougent en même temps, et deux pions qui échangent leurs cases ne se rencontrent pas.",
    "Les pions d'une même case se battent à mort. Celui qui a bougé frappe avant celui qui est resté ; sinon, la vitalité la plus basse frappe d'abord. Un coup vaut la force de son auteur, à 2 près.",
    "Le vainqueur gagne 1 de force, et l'héritage du vaincu en vitalité. Les régénérants se prennent sans combat, les invincibles battent tout le monde, et les pisteurs suivent votre trace.",
    "Dès le tour 11, le gel gagne le plateau anneau par anneau, et coûte à chaque tour 2 de vitalité par degré de froid. Errants et pisteurs ne le sentent pas, et gagnent 1 de force à chaque anneau : se cacher ne paie pas.",
  ],
  labels: {
    tour: "Tour",
    vitalite: "Vitalité",
    force: "Force",
    heritage: "Héritage",
    charges: "Charges",
    score: "Combats gagnés",
    hiver: "Hiver",
    cold: "Froid",
    scent: "Trace",
    intention: "Intention",
    forecast: "Prévision",
    survival: "Survie",
    nearby: "À proximité",
    fallen: "Hors jeu",
    size: "Taille",
    players: "Joueurs",
    difficulty: "Difficulté",
    dice: "Dés",
  },
  difficulties: { easy: "facile", normal: "normale", hard: "difficile" },
  dangers: { clear: "libre", safe: "victoire sûre", risky: "risqué", deadly: "mortel" },
  kinds: {
    joueur: "joueur",
    errant: "errant",
    regenerant: "régénérant",
    pisteur: "pisteur",
    immobile: "immobile",
    invincible: "invincible",
  },
  about: {
    joueur: "donne ses propres ordres",
    errant: "va au hasard, et fuit le froid",
    regenerant: "de la vitalité, sans coup férir",
    pisteur: "suit la trace des joueurs",
    immobile: "ne bouge pas, et laisse un bel héritage",
    invincible: "bat tout le monde ; à éviter",
  },
  abilities: { teleportation: "téléportation", renaissance: "renaissance" },
  steps: { rester: "rester", nord: "nord", sud: "sud", est: "est", ouest: "ouest" },
  continue: "continuer",
  teleport: (cell) => `se téléporter en ${cell}`,
  typing: "Tapez rester, nord, sud, est, ouest (ou r, n, s, e, o), téléporter X Y.",
  rivals: "Les prévisions supposent que les joueurs rivaux restent sur place.",
  // The gender of a user's kind is unknown too, so it is named as a pion.
  the: (kind, id, standard) =>
    `${standard ? (/^[ei]/.test(kind) ? "l'" : "le ") : "le pion "}${kind} ${id}`,
  figures: (vitalite, force, heritage) =>
    `vitalité ${vitalite}, force ${force}, héritage ${heritage}`,
  staying: "reste sur place",
  going: (cell) => `va en ${cell}`,
  jumping: (cell) => `saute en ${cell}`,

  start: (size, pions, beatable) =>
    `${count(pions, "pion")} sur ${size} cases de côté, dont ${beatable} à battre.`,
  frostComes: "Hiver : le bord gèle. Errants et pisteurs gagnent 1 de force.",
  frostSpreads: (stage) =>
    `Hiver, stade ${stage} : le gel s'étend. Errants et pisteurs gagnent 1 de force.`,
  frostDeepens: (stage) => `Hiver, stade ${stage} : le froid s'aggrave partout.`,
  effect: (pion, ability, target, change) =>
    `${pion} utilise ${ability}${target ? ` sur ${target}` : ""} : ${change}.`,
  teleports: (pion, from, to) => `${pion} se téléporte de ${from} à ${to}.`,
  jumps: (pion, ability, to) => `${pion} utilise ${ability} pour aller en ${to}.`,
  beats: (winner, loser, blows) => `${winner} bat ${loser} en ${count(blows, "coup")}`,
  takes: (winner, loser) => `${winner} prend ${loser}`,
  crushes: (winner, loser) => `${winner} écrase ${loser}`,
  spoils: (duel, before, after, force) =>
    `${duel} : vitalité de ${before} à ${after}, force ${force}.`,
  blows: (first, blows) => `${first} frappe d'abord. Coups : ${blows}.`,
  chilled: (pion, damage, left) =>
    `${pion} perd ${damage} de vitalité au gel ; il lui en reste ${left}.`,
  frozen: (pion) => `${pion} meurt de froid.`,
  reborn: (pion, cell, vitalite) => `${pion} renaît en ${cell} avec ${vitalite} de vitalité.`,

  nobody: "personne",
  meets: (pions) => `rencontre ${pions}`,
  first: "frappe d'abord",
  second: "frappe en second",
  waits: "affronte le vainqueur",
  frost: (damage) => `gel ${damage}`,
  survival: (chance) => `survie ${chance}`,
  throughRenaissance: (chance) => `(${chance} par renaissance)`,
  vitalite: (amount) => `vitalité ${amount}`,
  death: "mort certaine",
  caption: (head, body) => `${head} : ${body}`,
  hint: (advice) => `Conseil : ${advice}.`,

  noFrost: (turns) => `Gel dans ${count(turns, "tour")}`,
  spreadsIn: (stage, turns) => `Hiver au stade ${stage}, s'étend dans ${count(turns, "tour")}`,
  deepensIn: (stage, turns) => `Hiver au stade ${stage}, s'aggrave dans ${count(turns, "tour")}`,
  progress: (tour, pions, beatable, stage) =>
    `Tour ${tour} : ${count(pions, "pion")}, ${beatable} à battre, hiver au stade ${stage}.`,

  victory: (name, tour) => `${name} gagne au tour ${tour}.`,
  defeat: (tour) => `Défaite au tour ${tour}.`,
  over: (tour) => `La bataille s'achève au tour ${tour}.`,
  cleared: "Il ne reste personne à battre.",
  beatenBy: (name, winner) => `${name} a perdu contre ${winner}.`,
  frozeToDeath: (name) => `${name} a succombé au froid.`,
  remaining: (beatable) => `Il restait ${count(beatable, "pion")} à battre.`,
  lastStanding: (pion) => `${pion} est le dernier debout.`,
  noneStanding: "Il ne reste aucun pion à battre.",
  survivors: (counts) => `Il reste ${counts}.`,
  hiverEnds: "L'hiver a pris tout le plateau.",
  score: (name, score) => `${name} : ${count(score, "combat gagné", "combats gagnés")}.`,
};
