import type { Pion } from "../pions/pion.js";

/**
 * About how much vitalité it costs to beat a pion with this force; `Infinity` if nothing would do.
 * It serves for combats that are some turns away, where exact odds would be wasted.
 */
export function toll(force: number, enemy: Pion): number {
  if (enemy.kind.precedence !== 0) return enemy.kind.precedence < 0 ? 1 : Infinity;
  // Striking first, the last blow goes unanswered, and it overshoots by half a blow on average.
  const answers = enemy.vitalite / Math.max(1, force) - 0.5;
  return Math.max(1, answers * enemy.force);
}
