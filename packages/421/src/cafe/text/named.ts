import { showDice } from "../../text/dice-words.js";
import { rank } from "../ranking.js";

/** Faces, then their name if it says more than they do. */
export function named(des: readonly number[], name: string | null): string {
  const { kind, des: sorted } = rank(des);
  return name === null || kind === "421" ? showDice(sorted) : `${showDice(sorted)} (${name})`;
}
