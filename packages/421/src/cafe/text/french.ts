import { text as common } from "@games/core/text";
import type { Des } from "../../dice/hands.js";
import { frenchDice as dice, showDice } from "../../text/dice-words.js";
import type { Payment, Phase } from "../events.js";
import { rank } from "../ranking.js";
import type { english } from "./english.js";
import { named } from "./named.js";

const jetons = (count: number) => common.fr.count(count, "jeton");
const phases: Record<Phase, string> = { charge: "Charge", decharge: "Décharge" };

function handName(des: readonly number[]): string | null {
  const { kind, des: sorted } = rank(des);
  return {
    "421": "421",
    aces: "trois as",
    fiches: `${sorted[0]} fiches`,
    baraque: `baraque de ${sorted[0]}`,
    suite: "suite",
    plain: null,
    nenette: "nénette",
  }[kind];
}

const hand = (des: Des) => named(des, handName(des));

function payment({ from, to, paid, stake, best }: Payment, names: readonly string[]): string {
  const nenette = stake > rank(best).jetons ? " contre nénette" : "";
  const why = `pour ${showDice(best)}${nenette}`;
  if (from !== null) return `${names[from]} donne ${jetons(paid)} à ${names[to]}, ${why}.`;
  const last = paid === 1 ? "le dernier jeton" : `les ${paid} derniers jetons`;
  return `${names[to]} prend ${paid < stake ? `${last} du pot` : `${jetons(paid)} dans le pot`}, ${why}.`;
}

/** The café game's sentences in French. They never guess a player's gender. */
export const french: typeof english = {
  dice,
  handName,
  phases,
  title: "421 de comptoir",
  summary: "Le jeu des cafés, de 2 à 8 : débarrassez-vous de vos jetons.",
  rules: [
    "Le dernier à garder des jetons perd. À chaque tour, la pire main reçoit l'enjeu : la valeur de la meilleure, et au moins 2 contre nénette. Ce joueur ouvre le tour suivant.",
    "Charge : chacun lance une fois, et le pot paie. Quand il est vide, qui n'a aucun jeton sort, à l'abri.",
    "Décharge : la meilleure main paie. Qui ouvre lance jusqu'à trois fois, en gardant les dés de son choix ; les autres n'ont pas plus de jets. Sans jeton, on sort, à l'abri.",
    "Mains et jetons : 421 (10), 111 (7), fiches puis baraques de 611 et 666 (6) à 211 et 222 (2), suites (2), puis les autres (1) de 665 à 221, nénette. Une égalité se départage d'un jet, le rampo.",
  ],
  labels: {
    round: "Tour",
    pot: "Pot",
    player: "Joueur",
    jetons: "Jetons",
    hand: "Main",
    relances: "Relances",
    leader: "ouvre",
    out: "à l'abri",
    loser: "perd",
    best: "meilleure",
    worst: "pire",
    lastRound: "Tour précédent",
    throw: "Lancer",
    stand: "Garder",
    throwAgain: "Relancer",
  },
  throwMove: "lancer les dés",
  typingCharge: "Tapez lancer, ou appuyez simplement sur Entrée.",
  event(event, names) {
    switch (event.type) {
      case "round":
        return `${phases[event.phase]}, tour ${event.round} : ${names[event.leader]} ouvre.`;
      case "lancer":
        return `${names[event.seat]} lance ${hand(event.des)}.`;
      case "relance":
        return `${names[event.seat]} relance ${event.thrown.length === 3 ? "les trois dés" : dice.faces(event.thrown)} : ${hand(event.des)}.`;
      case "garder":
        return `${names[event.seat]} reste sur ${showDice(event.des)}${event.leads ? ` : ${common.fr.count(event.throws, "jet")} chacun` : ""}.`;
      case "rampo":
        return `Rampo pour la ${event.settles === "worst" ? "pire" : "meilleure"} main : ${common.fr.list(event.seats.map((seat) => names[seat]))}.`;
      case "rampo-throw":
        return `Au rampo, ${names[event.seat]} lance ${hand(event.des)}.`;
      case "payment":
        return payment(event, names);
      case "pot-empty":
        return "Le pot est vide.";
      case "out":
        return `${names[event.seat]} n'a aucun jeton et sort, à l'abri.`;
      case "end":
        return null;
    }
  },
  status: ({ phase, round, pot, relances }) =>
    `${phases[phase]}, tour ${round}, ${phase === "charge" ? `${jetons(pot)} dans le pot` : dice.relances(relances)}`,
  toBeat: (hand, name) => `À battre : ${hand}, par ${name}`,
  top: (hand, name, worth) => `Meilleure : ${hand}, par ${name}, pour ${worth}`,
  leads: "Vous ouvrez : les autres auront autant de jets que vous.",
  opens: "Premier jet du tour : la pire main puise dans le pot.",
  win: (percent) => `${percent} de chances de gagner`,
  change: (amount, fewer) =>
    `environ ${amount} ${/^[01],/.test(amount) ? "jeton" : "jetons"} de ${fewer ? "moins" : "plus"} ce tour-ci`,
  hint: (move, chance) => `Conseil : ${move}${chance ? ` (${chance})` : ""}.`,
  loser: (name, held) => `${name} perd, avec les ${jetons(held)}.`,
  winners: (names, rounds) =>
    `${common.fr.list(names)} ${names.length === 1 ? "gagne" : "gagnent"}, en ${common.fr.count(rounds, "tour")}.`,
  inCharge: "Un seul joueur a pris tout le pot dès la charge.",
};
