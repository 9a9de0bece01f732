import { type Des, handOf, readHand, WINNING } from "../dice/hands.js";
import { HANDS, sets } from "../dice/sets.js";

/** What a hand is called. `aces` is 1-1-1, and `plain` has no name. */
export type HandKind = "421" | "aces" | "fiches" | "baraque" | "suite" | "plain" | "nenette";

/** A hand as the café values it. */
export interface RankedHand {
  readonly des: Des;
  readonly kind: HandKind;
  /** The stake that it sets when it is the best of a round. */
  readonly jetons: number;
  /** From 0 for nénette to 55 for 421: the higher hand wins. */
  readonly strength: number;
}

function classify({ des, valeur }: { des: Des; valeur: number }): [HandKind, number] {
  const [high, middle, low] = des;
  if (valeur === WINNING) return ["421", 10];
  if (high === 1) return ["aces", 7];
  if (middle === 1) return ["fiches", high];
  if (high === low) return ["baraque", high];
  if (high === middle + 1 && middle === low + 1) return ["suite", 2];
  return [valeur === 221 ? "nenette" : "plain", 1];
}

/** Among hands worth as many jetons, the kinds from the weakest; then the higher number wins. */
const KINDS: readonly HandKind[] = ["nenette", "plain", "suite", "baraque", "fiches"];

function rankAll(): RankedHand[] {
  const hands = sets().valeurs.slice(0, HANDS).map(handOf);
  const weakestFirst = hands
    .map((hand) => {
      const [kind, jetons] = classify(hand);
      return { hand, kind, jetons, tier: KINDS.indexOf(kind) };
    })
    .sort((a, b) => a.jetons - b.jetons || a.tier - b.tier || a.hand.valeur - b.hand.valeur);
  const byIndex = new Array<RankedHand>(HANDS);
  for (const [strength, { hand, kind, jetons }] of weakestFirst.entries()) {
    byIndex[hand.index] = Object.freeze({ des: hand.des, kind, jetons, strength });
  }
  return byIndex;
}

let memo: readonly RankedHand[] | undefined;

/** Every hand, at its index in `sets()`. */
export function rankedHands(): readonly RankedHand[] {
  memo ??= rankAll();
  return memo;
}

/** The 56 hands, strongest first. */
export function ranking(): RankedHand[] {
  return [...rankedHands()].sort((a, b) => b.strength - a.strength);
}

/** The name, the value and the strength of three faces, given in any order. */
export function rank(des: readonly number[]): RankedHand {
  return rankedHands()[readHand(des).index];
}

/** The same, for the faces read as one number. */
export function rankOf(valeur: number): RankedHand {
  return rankedHands()[handOf(valeur).index];
}

/** A round's stake: the best hand's value, and at least 2 against nénette. */
export function stake(best: RankedHand, worst: RankedHand): number {
  return worst.kind === "nenette" ? Math.max(best.jetons, 2) : best.jetons;
}
