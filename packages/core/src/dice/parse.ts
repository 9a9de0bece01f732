import { show } from "../kit/show.js";
import { MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_SIDES } from "./limits.js";
import { readModifiers } from "./modifiers.js";
import { Pool } from "./pool.js";
import { refuse } from "./refusals.js";
import { Scanner } from "./scanner.js";
import { type Operator, operation, type Term } from "./term.js";

/**
 * Tells whether a term whose bounds include zero really can be zero, or `null` if it cannot tell.
 * It is an argument so that whoever only words an expression does not bundle the odds.
 */
export type ZeroCheck = (term: Term) => boolean | null;

/** Parses an expression, and refuses all that could go wrong in a roll. */
export function parse(expression: string, canBeZero: ZeroCheck): Term {
  if (typeof expression !== "string") {
    const received = show(expression);
    throw refuse("invalid-dice", "not-text", { expression: "", position: 0, received });
  }
  if (expression.length > MAX_LENGTH) {
    const sizes = { received: expression.length, limit: MAX_LENGTH };
    throw refuse("invalid-dice", "too-long", { expression, position: MAX_LENGTH, ...sizes });
  }
  return new Parser(expression, canBeZero).whole();
}

/** Recursive descent, with a method for each level of precedence. */
class Parser {
  readonly #scanner: Scanner;
  readonly #canBeZero: ZeroCheck;
  #depth = 0;
  #pools = 0;
  #dice = 0;

  constructor(expression: string, canBeZero: ZeroCheck) {
    this.#scanner = new Scanner(expression);
    this.#canBeZero = canBeZero;
  }

  whole(): Term {
    const term = this.#sum();
    if (!this.#scanner.done) throw this.#scanner.unexpected("expected-operator");
    return term;
  }

  #sum(): Term {
    let term = this.#product();
    for (;;) {
      const { position } = this.#scanner;
      const operator = this.#either("+", "-");
      if (operator === null) return term;
      term = this.#safe(operation(position, operator, term, this.#product()));
    }
  }

  #product(): Term {
    let term = this.#signed();
    for (;;) {
      const { position } = this.#scanner;
      const operator = this.#either("*", "/");
      if (operator === null) return term;
      const right = operator === "/" ? this.#divisor() : this.#signed();
      term = this.#safe(operation(position, operator, term, right));
    }
  }

  #divisor(): Term {
    const { position } = this.#scanner;
    const term = this.#signed();
    const zero = term.low <= 0 && term.high >= 0 && this.#canBeZero(term);
    if (zero === false) return term;
    const reason = zero ? "zero-divisor" : "doubtful-divisor";
    throw refuse("invalid-dice", reason, this.#scanner.place(position));
  }

  #signed(): Term {
    const { position } = this.#scanner;
    if (!this.#scanner.take("-")) return this.#operand();
    const operand = this.#operand();
    return { kind: "negation", position, low: 0 - operand.high, high: 0 - operand.low, operand };
  }

  #operand(): Term {
    const scanner = this.#scanner;
    const { position } = scanner;
    if (scanner.take("(")) return this.#bracketed(position);
    const value = scanner.number();
    if (scanner.take("d")) return this.#pool(position, value ?? 1);
    if (value === null) throw scanner.unexpected("expected-operand");
    return { kind: "constant", position, low: value, high: value };
  }

  #bracketed(position: number): Term {
    const scanner = this.#scanner;
    if (++this.#depth > MAX_DEPTH) {
      throw refuse("invalid-dice", "too-deep", { ...scanner.place(position), limit: MAX_DEPTH });
    }
    const term = this.#sum();
    if (!scanner.take(")")) throw scanner.unexpected("expected-bracket");
    this.#depth--;
    return term;
  }

  #pool(position: number, count: number): Term {
    const scanner = this.#scanner;
    this.#dice += count;
    if (this.#dice > MAX_DICE) {
      const data = { ...scanner.place(position), received: this.#dice, limit: MAX_DICE };
      throw refuse("invalid-dice", "too-many-dice", data);
    }
    const pool = new Pool(position, this.#pools++, count, this.#sides());
    if (!scanner.endsTerm) readModifiers(scanner, pool);
    pool.bound();
    return this.#safe(pool);
  }

  #sides(): number | "F" {
    const scanner = this.#scanner;
    const { position } = scanner;
    const sides = scanner.number() ?? (scanner.take("%") ? 100 : scanner.take("f") ? "F" : null);
    if (sides === null) throw scanner.unexpected("expected-sides");
    if (sides === "F" || (sides >= 1 && sides <= MAX_SIDES)) return sides;
    const data = { ...scanner.place(position), received: sides, limit: MAX_SIDES };
    throw refuse("invalid-dice", "sides", data);
  }

  #either(one: Operator, other: Operator): Operator | null {
    return this.#scanner.take(one) ? one : this.#scanner.take(other) ? other : null;
  }

  #safe(term: Term): Term {
    if (term.low >= Number.MIN_SAFE_INTEGER && term.high <= Number.MAX_SAFE_INTEGER) return term;
    throw this.#scanner.unsafe(term.position);
  }
}
