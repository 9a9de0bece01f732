import fc from "fast-check";
import stringWidth from "string-width";
import { expect, it } from "vitest";
import { gauge } from "./bar.js";
import { table, wrap } from "./layout.js";
import { spans, styled } from "./line.js";
import { clip, width } from "./measure.js";

const textOf = (line) =>
  spans(line)
    .map(({ text }) => text)
    .join("");
const awkward = fc.string({
  unit: fc.constantFrom("a", " ", "é", "e\u0301", "山", "\x1b", "👩‍👩‍👧", "█", "\u00a0", "!"),
  maxLength: 40,
});

it("measures every character as string-width does", () => {
  for (let code = 0x20; code < 0x2700; code++) {
    const character = textOf(String.fromCharCode(code));
    expect([code, width(character)]).toEqual([code, stringWidth(character)]);
  }
});

it("aligns columns whatever the names", () => {
  const rows = table(
    [
      ["山田", "1"],
      ["Zoe\u0301", "22"],
      ["\x1b[2J", "333"],
    ],
    "lr",
  );
  expect(rows.map(textOf)).toEqual(["山田    1", "Zoe\u0301    22", "\ufffd[2J  333"]);
});

it("clips and wraps within the room, and wraps without losing a letter", () => {
  const property = fc.property(
    awkward,
    awkward,
    fc.integer({ min: 2, max: 20 }),
    (a, b, columns) => {
      const line = [a, styled(b, "bold")];
      const lines = wrap(line, columns);
      for (const fitted of [clip(line, columns), ...lines])
        expect(stringWidth(textOf(fitted))).toBeLessThanOrEqual(columns);
      expect(textOf(lines).replaceAll(" ", "")).toBe(textOf(line).replaceAll(" ", ""));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("keeps French punctuation with its word", () => {
  expect(wrap("un deux : trois", 8).map(textOf)).toEqual(["un", "deux :", "trois"]);
});

it("shows a gauge empty or full only when it is", () => {
  expect([0, 0.01, 0.5, 0.99, 1].map((share) => gauge(share, 4, true))).toEqual([
    "....",
    "#...",
    "##..",
    "###.",
    "####",
  ]);
});
