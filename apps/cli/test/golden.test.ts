import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { games, jsonLines } from "./cli.js";

// Saves from released versions. Never regenerate one: a failure here is a broken promise.
const cwd = fileURLToPath(new URL("fixtures", import.meta.url));
const GOLDEN = [
  ["format-1-421-cafe.json", 100, { winners: [0, 1], scores: [1, 1, 0] }],
  ["format-1-421.json", 24, { winners: [], scores: [120] }],
  ["format-1-borodino.json", 62, { winners: [0], scores: [11, 3] }],
  ["format-1-donjon.json", 102, { winners: [0], scores: [10] }],
];

it.each(GOLDEN)("replays %s", (file, moves, outcome) => {
  const { status, stdout, stderr } = games(["replay", file, "--json"], { cwd });
  expect([status, stderr]).toEqual([0, ""]);
  const lines = jsonLines(stdout);
  expect([lines.length - 1, lines.at(-1).outcome]).toEqual([moves, outcome]);
});

it("replays every fixture", () => {
  expect(readdirSync(cwd).sort()).toEqual(GOLDEN.map(([file]) => file));
});
