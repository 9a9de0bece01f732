import { expect, test } from "vitest";
import { GamesError } from "../games-error.js";
import { Rng } from "../rng/rng.js";
import { text } from "../text/index.js";
import { dice } from "./dice.js";

function refusalOf(expression) {
  try {
    dice(expression);
  } catch (error) {
    return error;
  }
  throw new Error(`${expression} was accepted.`);
}

test.each([
  ["2D6", "2d6"],
  ["2d20kh", "2d20kh1"],
  ["d6r1", "1d6r=1"],
  [" 3d6 + 2 ", "3d6+2"],
  ["4 d\t6\u00a0K 3\n", "4d6kh3"],
  ["d%", "1d100"],
  ["4dfr", "4dFr=-1"],
  ["4dF>=-1", "4dF>=-1"],
  ["d6r-1", "1d6r=1-1"],
  ["5d10>=8dl!!9max9min2ro3r", "5d10r=1ro=3min2max9!!=9dl1>=8"],
  ["5d10! >=8", "5d10!>=8"],
  ["5d10>=8!", "5d10!=10>=8"],
  ["5d10>=8k2!", "5d10!kh2>=8"],
  ["((1+2))+(3*4)-(5-6)", "1+2+3*4-(5-6)"],
  ["-(d4+1)*-2/(3*4)", "-(1d4+1)*-2/(3*4)"],
  ["-(-1)", "-(-1)"],
  ["6/(2*d2-3)", "6/(2*1d2-3)"],
  ["6/dFr0", "6/1dFr=0"],
  ["10000d1000000", "10000d1000000"],
  ["9007199254740991", "9007199254740991"],
  [`${"(".repeat(50)}1${")".repeat(50)}`, "1"],
])("%j is read as %s", (expression, canonical) => {
  expect(String(dice(expression))).toBe(canonical);
  expect(JSON.stringify(dice(canonical))).toBe(`"${canonical}"`);
});

test("the longest expression can still be read back", () => {
  const longest = dice(`${"d6+".repeat(332)}d100`);
  expect(dice(String(longest)).roll(new Rng(1))).toEqual(longest.roll(new Rng(1)));
});

test("format replaces each pool", () => {
  const formatted = dice("(d8+2d6k)*2").format((notation, index) => `${index}:${notation}`);
  expect(formatted).toBe("(0:1d8 + 1:2d6kh1) * 2");
});

test.each([
  ["d1!", "always-fires", 2],
  ["d6!>0", "always-fires", 2],
  ["d6r<7", "always-fires", 2],
  ["d6ro<7", "always-fires", 2],
  ["d6!min6", "always-fires", 2],
  ["d2r1!", "always-fires", 4],
  ["4d6!!>=7", "never-fires", 3],
  ["d6r7", "never-fires", 2],
  ["d6r6!", "never-fires", 4],
  ["d6r3ro3", "never-fires", 4],
  ["d6max5!", "never-fires", 6],
  ["2d6kh3", "keeps-too-many", 3],
  ["2d6dl3", "keeps-too-many", 3],
  ["4d6kh3dl1", "repeated", 6],
  ["d6!!!", "repeated", 4],
  ["d6min5max2", "crossed-clamps", 6],
  ["1/0", "zero-divisor", 2],
  ["6/(1d2-1)", "zero-divisor", 2],
  ["6 / dF", "zero-divisor", 4],
  ["6/(1/2)", "zero-divisor", 2],
  ["6/(500d100-9999)", "doubtful-divisor", 2],
  ["999999999d6", "too-many-dice", 0],
  ["5000d6+5001d6", "too-many-dice", 7],
  ["d0", "sides", 1],
  ["d1000001", "sides", 1],
  ["9007199254740992", "unsafe", 0],
  ["9007199254740991+d2", "unsafe", 16],
  ["d1000000*d1000000*d1000000", "unsafe", 17],
  ["2d6min9007199254740991", "unsafe", 0],
  ["3d6min9007199254740991kh1", "unsafe", 0],
  ["3d", "expected-sides", 2],
  ["", "expected-operand", 0],
  ["1+", "expected-operand", 2],
  ["--1", "expected-operand", 1],
  ["🎲", "expected-operand", 0],
  ["d6min", "expected-number", 5],
  ["d6>", "expected-number", 3],
  ["1 2", "expected-operator", 2],
  ["1.5", "expected-operator", 1],
  ["d6)", "expected-operator", 2],
  ["(d6)kh1", "expected-operator", 4],
  ["4d6d1", "expected-drop", 3],
  ["(d6", "expected-bracket", 3],
  ["(".repeat(500), "too-deep", 50],
  ["1".repeat(1001), "too-long", 1000],
])("%j is refused as %s at %i", (expression, reason, position) => {
  const error = refusalOf(expression);
  expect(error).toMatchObject({ code: "invalid-dice", data: { expression, reason, position } });
  expect(text.fr.error(error)).not.toBe(error.message);
  expect(text.fr.error(error) + error.message).not.toMatch(/undefined|NaN/);
});

test("a refusal names the cause, the place and what is allowed", () => {
  expect(refusalOf("d0").message).toBe(
    'A die has 1 to 1000000 sides, not 0 (character 2 of "d0").',
  );
  expect(refusalOf(6).message).toBe('A dice expression is text such as "3d6+2", not 6.');
});

// DICE_FUZZ=1000000 runs it at length.
test("any text gives a result or a GamesError", { timeout: 900_000 }, () => {
  const tokens = [
    ..."d d d D d6 2d4 3dF d% F r ro min max ! !! k kh kl dh dl = < > <= >= + - * / ( )".split(" "),
    ..."0 1 1 2 3 6 20 100 10000 1000000 9007199254740991 99999999999999999999 1e9 .5".split(" "),
    ...[" ", "\t", "\0", "é", "\ud83c", "__proto__"],
  ];
  const valid = ["4d6kh3", "(2d4+1)*3", "5d10!>8>=7", "d8ro<3min2-6/(2*d2-3)", "3dFr!!dl1"];
  const rng = new Rng("fuzz");
  const outcomes = { rolled: 0, solved: 0, refused: 0 };
  const runs = Number(process.env.DICE_FUZZ ?? 20_000);
  for (let run = 0; run < runs; run++) {
    let input = rng.int(0, 3) === 0 ? "" : rng.pick(valid);
    for (let edits = rng.int(1, input ? 3 : 12); edits > 0; edits--) {
      const at = rng.int(0, input.length);
      input = input.slice(0, at) + rng.pick(tokens) + input.slice(at + rng.int(0, 1));
    }
    try {
      const parsed = dice(input);
      const total = parsed.total(rng);
      if (!Number.isSafeInteger(total) || Object.is(total, -0)) throw new Error(`Got ${total}.`);
      if (String(dice(String(parsed))) !== String(parsed)) throw new Error("Not canonical.");
      outcomes.rolled++;
      if (/\d\d/.test(input.replace("d10", "")) || run % 10 !== 0) continue;
      if (parsed.odds().exactly(total).numerator === 0n) throw new Error(`${total} has no chance.`);
      outcomes.solved++;
    } catch (cause) {
      const placed = GamesError.is(cause) && cause.data.position <= input.length;
      if (!placed || cause.data.expression !== input) throw new Error(`On ${input}`, { cause });
      outcomes.refused++;
    }
  }
  expect(outcomes.rolled).toBeGreaterThan(runs / 20);
  expect(outcomes.solved).toBeGreaterThan(runs / 500);
  expect(outcomes.refused).toBeGreaterThan(runs / 20);
});
