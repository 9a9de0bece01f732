// Rough arithmetic on combats that are still some turns away, where exact odds would be wasted.
import type { Pion } from "../pions/pion.js";

/** About how much vitalité it costs to beat a pion when striking first; `Infinity` if hopeless. */
export function toll(force: number, enemy: Pion): number {
  if (enemy.kind.precedence !== 0) return enemy.kind.precedence < 0 ? 1 : Infinity;
  // The last blow overshoots, by half a blow on average, and goes unanswered.
  const answers = enemy.vitalite / Math.max(1, force) - 0.5;
  return Math.max(1, answers * enemy.force);
}
