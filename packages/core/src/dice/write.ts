import type { Condition } from "./condition.js";
import { type Pool, topFace } from "./pool.js";
import { bindsTightly, type Term } from "./term.js";

/** A term with no needless bracket, each pool as `pool` writes it, and `gap` around operators. */
export function write(term: Term, pool: (pool: Pool) => string, gap: string): string {
  const inner = (part: Term, least: number) => {
    const written = write(part, pool, gap);
    return precedence(part) < least ? `(${written})` : written;
  };
  switch (term.kind) {
    case "constant":
      return String(term.low);
    case "pool":
      return pool(term);
    case "negation":
      return `-${inner(term.operand, precedence(term) + 1)}`;
    case "operation": {
      const level = precedence(term);
      return inner(term.left, level) + gap + term.operator + gap + inner(term.right, level + 1);
    }
  }
}

function precedence(term: Term): number {
  if (term.kind === "operation") return bindsTightly(term.operator) ? 1 : 0;
  return term.kind === "negation" ? 2 : 3;
}

/** A pool with its defaults spelled out, and its modifiers in the order in which they apply. */
export function writePool(pool: Pool): string {
  const { reroll, rerollOnce, min, max, explode, selection, success } = pool;
  let text = `${pool.count}d${pool.sides}`;
  if (reroll) text += `r${writeCondition(reroll)}`;
  if (rerollOnce) text += `ro${writeCondition(rerollOnce)}`;
  if (min !== null) text += `min${min}`;
  if (max !== null) text += `max${max}`;
  if (explode) {
    // A bare ! would take a count of successes that came right after it for its own test.
    const bare =
      explode.from === topFace(pool.sides) &&
      explode.to === topFace(pool.sides) &&
      (selection || !success);
    text += (pool.compounds ? "!!" : "!") + (bare ? "" : writeCondition(explode));
  }
  if (selection) text += selection.mode + selection.count;
  return success ? text + writeCondition(success) : text;
}

function writeCondition({ comparison, value }: Condition): string {
  return comparison + value;
}
