import { fold } from "@games/core/kit";
import { text as common, type GameText, type Lang } from "@games/core/text";
import { moveWords, showDice } from "../../text/dice-words.js";
import { LETTERS, parseMove } from "../../text/parse.js";
import type { Phase } from "../events.js";
import { type Partie, THROW } from "../partie.js";
import { rank } from "../ranking.js";
import { english } from "./english.js";
import { french } from "./french.js";
import { named } from "./named.js";

/** The name of a heading or a button. */
export type Label =
  | "round"
  | "pot"
  | "player"
  | "jetons"
  | "hand"
  | "relances"
  | "leader"
  | "out"
  | "loser"
  | "best"
  | "worst"
  | "lastRound"
  | "throw"
  | "stand"
  | "throwAgain";

/** Café 421 in one language. */
export interface CafeText extends GameText<Partie> {
  /** The letters to show under the dice, which `parse` reads. */
  readonly letters: readonly string[];
  /** The name of each phase. */
  readonly phases: Readonly<Record<Phase, string>>;
  /** Headings, marks and buttons. */
  readonly labels: Readonly<Record<Label, string>>;
  /** Faces as `6-4-1`. */
  dice(des: readonly number[]): string;
  /** Such as "suite" or "6 fiches"; `null` for a hand with no name. */
  handName(des: readonly number[]): string | null;
  /** Faces with their name, such as "2-2-1 (nénette)". */
  hand(des: readonly number[]): string;
  /** Such as "Charge, round 2, 17 jetons in the pot". */
  status(match: Partie): string;
  /** What the player to move is up against: the hand to beat, then the best one if it differs. */
  toBeat(match: Partie, names: readonly string[]): string[];
  /** Such as "56.0% chance of winning"; `null` in the charge, or for a move that is not legal. */
  chance(move: string, match: Partie): string | null;
}

const THROWS = /^(?:lancer|lance|jeter|throw|roll|all|tout|[ltr])?$/;

function cafeText(lang: Lang, words: typeof english): CafeText {
  const { number, percent } = common[lang];
  const hand = (des: readonly number[]) => named(des, words.handName(des));
  const inWords = (move: string, { des }: Partie) =>
    des ? moveWords(words.dice, move, des) : words.throwMove;
  const chance = (move: string, match: Partie) => {
    const odds = match.odds().find((each) => each.move === move);
    if (!odds) return null;
    if (odds.change === null) return words.win(percent(odds.win ?? 0));
    return words.change(number(Math.abs(odds.change), 2), odds.change < 0);
  };
  return {
    title: words.title,
    summary: words.summary,
    rules: words.rules,
    labels: words.labels,
    phases: words.phases,
    letters: LETTERS,
    typing: ({ phase }) => (phase === "charge" ? words.typingCharge : words.dice.typing),
    dice: showDice,
    handName: words.handName,
    hand,
    event: words.event,
    error: words.dice.error,
    status: (match) => words.status(match.view()),
    toBeat(match, names) {
      const { seat, phase, hands, worst, best } = match.view();
      if (seat === null) return [];
      if (worst === null || best === null) return [phase === "charge" ? words.opens : words.leads];
      const [low, high] = [hands[worst] ?? [], hands[best] ?? []];
      const toBeat = words.toBeat(hand(low), names[worst]);
      if (best === worst) return [toBeat];
      return [toBeat, words.top(hand(high), names[best], rank(high).jetons)];
    },
    parse(typed, { des }) {
      if (des) return parseMove(typed, des);
      return THROWS.test(fold(typed)) ? THROW : typed;
    },
    move: inWords,
    chance,
    hint: (move, match) => words.hint(inWords(move, match), chance(move, match)),
    result(match, { winners, scores }, names) {
      const { jetons, round, phase } = match.view();
      const loser = scores.indexOf(0);
      return [
        words.loser(names[loser], jetons[loser]),
        words.winners(
          winners.map((seat) => names[seat]),
          round,
        ),
        ...(phase === "charge" ? [words.inCharge] : []),
      ];
    },
  };
}

/** Café 421, by language. */
export const text: Readonly<Record<Lang, CafeText>> = {
  en: /* @__PURE__ */ cafeText("en", english),
  fr: /* @__PURE__ */ cafeText("fr", french),
};
