import { text as common } from "@games/core/text";
import type { Des } from "../../dice/hands.js";
import { englishDice as dice, showDice } from "../../text/dice-words.js";
import type { GameEvent, Payment, Phase } from "../events.js";
import { rank } from "../ranking.js";
import type { View } from "../view.js";
import { named } from "./named.js";

const jetons = (count: number) => common.en.count(count, "jeton");
const throws = (count: number) => common.en.count(count, "throw");
const phases: Record<Phase, string> = { charge: "Charge", decharge: "Décharge" };

function handName(des: readonly number[]): string | null {
  const { kind, des: sorted } = rank(des);
  return {
    "421": "421",
    aces: "three aces",
    fiches: `${sorted[0]} fiches`,
    baraque: `baraque of ${sorted[0]}s`,
    suite: "suite",
    plain: null,
    nenette: "nénette",
  }[kind];
}

const hand = (des: Des) => named(des, handName(des));

function payment({ from, to, paid, stake, best }: Payment, names: readonly string[]): string {
  const nenette = stake > rank(best).jetons ? " against nénette" : "";
  const why = `for ${showDice(best)}${nenette}`;
  if (from !== null) return `${names[from]} gives ${names[to]} ${jetons(paid)}, ${why}.`;
  const amount = paid < stake ? `the last ${paid === 1 ? "jeton" : jetons(paid)}` : jetons(paid);
  return `${names[to]} takes ${amount} from the pot, ${why}.`;
}

/** The café game's sentences in English. Figures that need rounding arrive as text. */
export const english = {
  dice,
  handName,
  phases,
  title: "Café 421",
  summary: "The bar game for 2 to 8: do not be left holding the jetons.",
  rules: [
    "The last player holding jetons loses. In each round the worst hand receives the stake: the best hand's value, and at least 2 against nénette. That player leads next.",
    "Charge: everyone throws once, and the pot pays. When it is empty, whoever has no jeton is out, safe.",
    "Décharge: the best hand pays. The leader throws up to three times, keeping any dice; the others get no more throws than that. With no jeton left you are out, safe.",
    "Hands and their jetons: 421 (10), 111 (7), fiches then baraques from 611 and 666 (6) down to 211 and 222 (2), suites (2), then all others (1) from 665 down to 221, nénette. A tie is settled by one more throw, the rampo.",
  ],
  labels: {
    round: "Round",
    pot: "Pot",
    player: "Player",
    jetons: "Jetons",
    hand: "Hand",
    relances: "Relances",
    leader: "leads",
    out: "safe",
    loser: "loses",
    best: "best",
    worst: "worst",
    lastRound: "Last round",
    throw: "Throw",
    stand: "Stand",
    throwAgain: "Throw again",
  },
  throwMove: "throw the dice",
  typingCharge: "Type lancer or throw, or just press Enter.",
  event(event: GameEvent, names: readonly string[]): string | null {
    switch (event.type) {
      case "round":
        return `${phases[event.phase]}, round ${event.round}: ${names[event.leader]} leads.`;
      case "lancer":
        return `${names[event.seat]} throws ${hand(event.des)}.`;
      case "relance":
        return `${names[event.seat]} throws ${event.thrown.length === 3 ? "all three" : dice.faces(event.thrown)} again: ${hand(event.des)}.`;
      case "garder":
        return `${names[event.seat]} stands on ${showDice(event.des)}${event.leads ? `: ${throws(event.throws)} each` : ""}.`;
      case "rampo":
        return `Rampo for the ${event.settles} hand: ${common.en.list(event.seats.map((seat) => names[seat]))}.`;
      case "rampo-throw":
        return `In the rampo, ${names[event.seat]} throws ${hand(event.des)}.`;
      case "payment":
        return payment(event, names);
      case "pot-empty":
        return "The pot is empty.";
      case "out":
        return `${names[event.seat]} has no jeton and is out, safe.`;
      case "end":
        return null;
    }
  },
  status: ({ phase, round, pot, relances }: View) =>
    `${phases[phase]}, round ${round}, ${phase === "charge" ? `${jetons(pot)} in the pot` : dice.relances(relances)}`,
  toBeat: (hand: string, name: string) => `To beat: ${hand}, by ${name}`,
  top: (hand: string, name: string, worth: number) => `Best: ${hand}, by ${name}, for ${worth}`,
  leads: "Leading: the others get as many throws as you use.",
  opens: "First to throw: the worst hand takes from the pot.",
  win: (percent: string) => `${percent} chance of winning`,
  change: (amount: string, fewer: boolean) =>
    `about ${amount} jetons ${fewer ? "fewer" : "more"} this round`,
  hint: (move: string, chance: string | null) => `Hint: ${move}${chance ? ` (${chance})` : ""}.`,
  loser: (name: string, held: number) => `${name} loses, left with all ${jetons(held)}.`,
  winners: (names: readonly string[], rounds: number) =>
    `${common.en.list(names)} ${names.length === 1 ? "wins" : "win"}, after ${common.en.count(rounds, "round")}.`,
  inCharge: "The whole pot went to one player in the charge.",
};
