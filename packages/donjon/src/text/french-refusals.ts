import type { FaultWordings, orderWordings } from "../refusals.js";

/** The French sentences for faults. */
export const frenchFaults: FaultWordings = {
  reasons: {
    "not-a-name": (d) => `${d.field} doit être un texte non vide, et non ${d.received}.`,
    "not-a-length": (d) =>
      `${d.field} doit être un nombre de mètres supérieur à 0, et non ${d.received}.`,
    "not-a-type": (d) =>
      `${d.field} doit être l'une des valeurs ${d.allowed.join(", ")}, et non ${d.received}.`,
    "not-an-integer": (d) =>
      d.max === Number.MAX_SAFE_INTEGER
        ? `${d.field} doit être un entier sûr, ${d.min} ou plus, et non ${d.received}.`
        : `${d.field} doit être un entier de ${d.min} à ${d.max}, et non ${d.received}.`,
    "not-an-instance": (d) => `Il faut un ${d.expected}, et non ${d.received}.`,
    "not-a-list": (d) => `${d.field} doit être une liste, et non ${d.received}.`,
    "not-a-mapping": (d) => `Il faut les clés ${d.allowed.join(", ")}, et non ${d.received}.`,
    "unknown-key": (d) => `Clé inconnue ${d.received} ; les clés sont ${d.allowed.join(", ")}.`,
    "duplicate-key": (d) => `${d.received} donne ${d.field} une seconde fois.`,
    "missing-key": (d) => `Il manque la clé ${d.field}.`,
    "decimal-comma": (d) =>
      `Entre { }, la virgule de longueur: ${d.whole},${d.decimals} termine la valeur. ` +
      `Écrivez ${d.whole}.${d.decimals} ou "${d.whole},${d.decimals}".`,
    "unknown-format": (d) => `Cette version lit le format ${d.newest}, et non ${d.received}.`,
    "too-many-gardes": (d) => `Un donjon compte au plus ${d.max} gardes, et non ${d.received}.`,
    "duplicate-couloir": (d) => `Deux couloirs s'appellent ${d.received}.`,
    "duplicate-matricule": (d) => `Deux gardes portent le matricule ${d.received}.`,
    "unknown-couloir": (d) => `Aucun couloir ne s'appelle ${d.received}.`,
    overfull: (d) => `Plus de place dans ${d.couloir} : sa capaciteMaximale est de ${d.capacity}.`,
    stranger: (d) =>
      `${d.matricule} est posté dans ${d.couloir}, mais un seul des deux appartient à ce donjon.`,
  },
  suggest: (nearest) => `Vouliez-vous dire ${JSON.stringify(nearest)} ?`,
  heading: (count) => `Le donjon contient ${count} erreurs :`,
  located: (place, sentence) => `${place} : ${sentence}`,
  more: (count) => `… et ${count} de plus.`,
};

const maybe = (nearest: string | null) => (nearest ? ` ${frenchFaults.suggest(nearest)}` : "");

/** The French refusals of orders given to a dungeon. */
export const frenchOrders: typeof orderWordings = {
  "invalid-order": {
    "unknown-garde": (d) => `Aucun garde ne porte le matricule ${d.received}.${maybe(d.nearest)}`,
    "unknown-couloir": (d) => frenchFaults.reasons["unknown-couloir"](d) + maybe(d.nearest),
    full: (d) => frenchFaults.reasons.overfull(d),
    "posted-twice": (d) => `${d.matricule} ne peut pas tenir deux postes à la fois.`,
  },
  "invalid-option": {
    "plan-too-large": (d) =>
      `Un donjon de cette taille se planifie sur ${d.max} quarts au plus, et non ${d.received}.`,
  },
};
