import { refusals } from "../kit/refusals.js";
import { show } from "../kit/show.js";

/** Where a refusal points: `position` is an index into `expression`. */
export interface Place {
  expression: string;
  position: number;
}

type Found = Place & { found: string | null };
type Limit = Place & { limit: number };
type Counted = Limit & { received: number };
type Modifier = Place & { modifier: string };

const at = (d: Place, problem: string) =>
  `${problem} (character ${d.position + 1} of ${show(d.expression)}).`;
const expected = (d: Found, what: string) =>
  at(d, `Expected ${what}, ${d.found === null ? "but the text ends" : `not ${show(d.found)}`}`);

/** The English refusals of `dice`. */
export const diceWordings = {
  "invalid-dice": {
    "not-text": (d: Place & { received: string }) =>
      `A dice expression is text such as "3d6+2", not ${d.received}.`,
    "expected-operand": (d: Found) => expected(d, "a number or dice such as 3d6"),
    "expected-sides": (d: Found) => expected(d, "a number of sides, % or F"),
    "expected-number": (d: Found) => expected(d, "a whole number"),
    "expected-operator": (d: Found) => expected(d, "+ - * / or, after dice, a modifier"),
    "expected-bracket": (d: Found) => expected(d, "a closing bracket"),
    "expected-drop": (d: Found) => expected(d, "dh or dl to drop dice, or an operator before dice"),
    "too-long": (d: Counted) =>
      `An expression has at most ${d.limit} characters, not ${d.received}.`,
    "too-deep": (d: Limit) => at(d, `Brackets go at most ${d.limit} levels deep`),
    "too-many-dice": (d: Counted) =>
      at(d, `An expression throws at most ${d.limit} dice, not ${d.received}`),
    sides: (d: Counted) => at(d, `A die has 1 to ${d.limit} sides, not ${d.received}`),
    repeated: (d: Modifier & { earlier: string }) =>
      at(d, `These dice already have ${d.earlier}, so they cannot also have ${d.modifier}`),
    "always-fires": (d: Modifier) =>
      at(d, `${d.modifier} fires on every roll: some face must fail its test`),
    "never-fires": (d: Modifier) =>
      at(d, `${d.modifier} never fires: some face must pass its test`),
    "crossed-clamps": (d: Place & { min: number; max: number }) =>
      at(d, `min${d.min} must not be above max${d.max}`),
    "keeps-too-many": (d: Counted) => at(d, `Cannot keep or drop ${d.received} of ${d.limit} dice`),
    "zero-divisor": (d: Place) => at(d, "This divisor can be zero"),
    "doubtful-divisor": (d: Place) =>
      at(d, "This divisor may be zero, and is too complex to check: keep it above or below zero"),
    unsafe: (d: Limit) => at(d, `Every number and total must stay within ±${d.limit}`),
  },
  "no-odds": {
    "over-budget": (d: Place & { times: number }) =>
      at(d, `Exact odds would take ${d.times} times the work budget: use fewer or smaller dice`),
    "explode-and-keep": (d: Place) =>
      at(d, "There are no exact odds for ! with keep or drop: use !! instead"),
  },
  "invalid-argument": {
    total: (d: { received: string }) => `A total is a number, not ${d.received}.`,
    quantile: (d: { received: string }) => `A quantile is from 0 to 1, not ${d.received}.`,
    rows: (d: { received: string }) => `A number of rows is an integer from 1, not ${d.received}.`,
  },
};

/** Makes one of those refusals. */
export const refuse = /* @__PURE__ */ refusals(diceWordings);
