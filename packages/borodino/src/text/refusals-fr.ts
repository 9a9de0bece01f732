import type { wordings } from "../refusals.js";

/** This package's refusals in French. */
export const frenchWordings: typeof wordings = {
  "illegal-move": {
    over: (d) => `La partie est finie : impossible de jouer ${d.received}.`,
    unknown: (d) => `${d.received} n'est pas un ordre ; essayez ${d.allowed.join(", ")}.`,
    "off-board": (d) => `${d.received} ferait sortir du plateau ; essayez ${d.allowed.join(", ")}.`,
    "no-charge": (d) => `Plus de charge pour ${d.received} ; essayez ${d.allowed.join(", ")}.`,
    "out-of-reach": (d) =>
      `${d.received} est hors de portée : visez une case du plateau à une distance de ${d.min === d.max ? d.min : `${d.min} à ${d.max}`} de ${d.x} ${d.y}.`,
  },
  "invalid-option": {
    "unknown-kind": (d) =>
      `Type de pion inconnu ${d.received} ; les types sont ${d.allowed.join(", ")}.`,
    "unknown-ability": (d) =>
      `Capacité inconnue ${d.received} ; les capacités sont ${d.allowed.join(", ")}.`,
    "not-a-list": (d) => `${d.option} doit être une liste, et non ${d.received}.`,
    "not-a-record": (d) => `${d.option} doit être un objet, et non ${d.received}.`,
    "unknown-field": (d) =>
      `${d.option} n'a pas de champ ${d.received} ; ses champs sont ${d.allowed.join(", ")}.`,
    "shared-cell": (d) => `La position a deux pions en ${d.x} ${d.y} ; il faut une case à chacun.`,
    "players-differ": (d) =>
      `players vaut ${d.received}, mais la position a ${d.expected} joueur(s).`,
    "unknown-rules": (d) => `Cette version joue les règles 1 à ${d.newest}, et non ${d.received}.`,
  },
  "invalid-argument": {
    cell: (d) => `Une case est { x, y }, des entiers de 0 à ${d.last}, et non ${d.received}.`,
    "no-joueur": () => "Aucun joueur n'a d'ordre à donner.",
  },
  "invalid-extension": {
    field: (d) => `${d.field} doit être de la forme ${d.expected}, et non ${d.received}.`,
    duplicate: (d) => `${d.field} ${d.received} est déjà pris ; chacun doit être différent.`,
    destination: (d) => `${d.name} doit mener à une case du plateau, et non à ${d.received}.`,
    effect: (d) =>
      `${d.name} doit rendre une liste d'effets, chacun fait d'une cible et d'entiers, et non ${d.received}.`,
    revive: (d) =>
      `${d.name} doit faire renaître avec une vitalité entière et positive, et non ${d.received}.`,
  },
};
