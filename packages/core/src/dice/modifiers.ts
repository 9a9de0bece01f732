import { type Comparison, type Condition, condition } from "./condition.js";
import type { Pool, Selection } from "./pool.js";
import { refuse } from "./refusals.js";
import type { Scanner } from "./scanner.js";

/** A pool takes at most one modifier of each kind. */
type Kind = "reroll" | "rerollOnce" | "min" | "max" | "explode" | "selection" | "success";
/** Where each modifier was written, and how. */
type Written = Partial<Record<Kind, { position: number; modifier: string }>>;

const COMPARISONS: readonly Comparison[] = ["<=", ">=", "<", ">", "="];
const MODES: readonly Selection["mode"][] = ["kh", "kl", "dh", "dl"];

/** Reads a pool's modifiers, written in any order, and checks that together they make sense. */
export function readModifiers(scanner: Scanner, pool: Pool): void {
  const written: Written = {};
  while (!scanner.endsTerm) {
    const { position } = scanner;
    const kind = readModifier(scanner, pool);
    if (kind === null) break;
    const modifier = scanner.since(position);
    const earlier = written[kind]?.modifier;
    if (earlier !== undefined) {
      throw refuse("invalid-dice", "repeated", { ...scanner.place(position), modifier, earlier });
    }
    written[kind] = { position, modifier };
  }
  check(scanner, pool, written);
}

function readModifier(scanner: Scanner, pool: Pool): Kind | null {
  if (scanner.sees("k") || scanner.sees("d")) {
    const mode = MODES.find((token) => scanner.take(token)) ?? (scanner.take("k") ? "kh" : null);
    if (mode === null) throw scanner.unexpected("expected-drop");
    pool.selection = { mode, count: scanner.number() ?? 1 };
    return "selection";
  }
  if (scanner.sees("!")) {
    pool.compounds = scanner.take("!!") || !scanner.take("!");
    pool.explode = readTrigger(scanner, pool.top);
    return "explode";
  }
  const reroll = scanner.take("ro") ? "rerollOnce" : scanner.take("r") ? "reroll" : null;
  if (reroll !== null) {
    pool[reroll] = readTrigger(scanner, pool.first);
    return reroll;
  }
  const clamp = scanner.take("min") ? "min" : scanner.take("max") ? "max" : null;
  if (clamp !== null) {
    pool[clamp] = readInteger(scanner);
    return clamp;
  }
  const success = readCondition(scanner);
  if (success === null) return null;
  pool.success = success;
  return "success";
}

/** What sets off a reroll or an explosion: a test, one face, or by default `face`. */
function readTrigger(scanner: Scanner, face: number): Condition {
  return readCondition(scanner) ?? condition("=", scanner.number() ?? face);
}

function readCondition(scanner: Scanner): Condition | null {
  const comparison = COMPARISONS.find((token) => scanner.take(token));
  return comparison ? condition(comparison, readInteger(scanner)) : null;
}

function readInteger(scanner: Scanner): number {
  const negative = scanner.take("-");
  const value = scanner.number();
  if (value === null) throw scanner.unexpected("expected-number");
  return negative ? 0 - value : value;
}

/** In the order in which modifiers apply, since each sees the faces that the last one left. */
function check(scanner: Scanner, pool: Pool, written: Written): void {
  const place = (kind: Kind) => scanner.place(written[kind]?.position ?? pool.position);
  const mustVary = (kind: Kind, passing: number) => {
    if (passing > 0 && passing < pool.faces) return;
    const data = { ...place(kind), modifier: written[kind]?.modifier ?? "" };
    throw refuse("invalid-dice", passing === 0 ? "never-fires" : "always-fires", data);
  };
  const { reroll, rerollOnce, min, max, explode, selection } = pool;
  if (reroll !== null) {
    mustVary("reroll", pool.facesPassing(reroll));
    pool.exclude(reroll);
  }
  if (rerollOnce !== null) mustVary("rerollOnce", pool.facesPassing(rerollOnce));
  if (min !== null && max !== null && min > max) {
    throw refuse("invalid-dice", "crossed-clamps", { ...place("max"), min, max });
  }
  if (explode !== null) mustVary("explode", pool.valuesPassing(explode));
  if (selection !== null && selection.count > pool.count) {
    const data = { ...place("selection"), received: selection.count, limit: pool.count };
    throw refuse("invalid-dice", "keeps-too-many", data);
  }
}
