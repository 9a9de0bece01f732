import { expect, test } from "vitest";
import { games } from "../../../test/cli.js";
import { playOnTerminal } from "../../../test/pty.js";

test("says what an expression means, then draws its odds", () => {
  expect(games("odds 2d2 + 1").stdout.split("\n")).toEqual([
    "2d2+1",
    "The sum of 2 dice with 2 sides, plus 1.",
    "",
    "Total  Chance  At least",
    `    3  25.00%      100%  ${"#".repeat(24)}`,
    `    4  50.00%    75.00%  ${"#".repeat(48)}`,
    `    5  25.00%    25.00%  ${"#".repeat(24)}`,
    "",
    "Mean 4   Standard deviation 0.707   Median 4   Range 3 to 5",
    "",
  ]);
});

test("speaks French", () => {
  const { stdout } = games("odds 2d20kh1 --lang fr");
  expect(stdout).toContain("Le plus haut de 2 dés à 20 faces.");
  expect(stdout).toContain("Moyenne 13,825 (553/40)");
  expect(stdout).toMatch(/20 +9,75\u00a0% +9,75\u00a0%/);
});

test("--json gives the exact counts, the same in both languages", () => {
  const { stdout } = games("odds 2d2kh --json");
  expect(JSON.parse(stdout)).toEqual({
    expression: "2d2kh1",
    mean: "7/4",
    denominator: "4",
    counts: [
      [1, "1"],
      [2, "3"],
    ],
    min: 1,
    max: 2,
    median: 2,
    standardDeviation: Math.sqrt(3) / 4,
  });
  expect(games("odds 2d2kh --json --lang fr").stdout).toBe(stdout);
});

test.each([
  ["1000d6", 80, "en"],
  ["1000d6", 40, "fr"],
  ["3d6!", 40, "en"],
])("%s fits a screen of %i columns and 24 rows in %s", async (expression, cols, lang) => {
  const terminal = playOnTerminal(`odds ${expression} --lang ${lang}`, { cols });
  expect(await terminal.exited).toBe(0);
  const lines = terminal.screen().split("\n");
  expect(lines[0]).toBe(expression);
  expect(lines.filter((line) => /%.*% +█/.test(line)).length).toBeGreaterThan(2);
  expect(lines.filter((line) => /^[█-▏]/.test(line))).toEqual([]);
});

test.each([
  [
    "2 + 10000d1000",
    /^2 \+ 10000d1000\n {4}\^ Exact odds would take \d+ times the work budget.*\n$/,
  ],
  ["4d6!kh3", /^4d6!kh3\n\^ .*use !! instead\.\n$/],
  ["d1!", /^d1!\n {2}\^ ! fires on every roll.*\n$/],
])("refuses %s", (expression, message) => {
  const stderr = expect.stringMatching(message);
  expect(games(`odds ${expression}`)).toEqual({ status: 2, stdout: "", stderr });
});
