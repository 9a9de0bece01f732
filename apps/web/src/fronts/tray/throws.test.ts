import { Partie } from "@games/421";
import { scripted } from "@games/core/testing";
import { expect, test } from "vitest";
import { pickedFor, rolledIn } from "./throws.js";

test("only the dice that were thrown again roll, wherever sorting puts them", () => {
  expect(rolledIn([6, 4, 1])).toEqual([true, true, true]);
  expect(rolledIn([4, 2, 1], [6, 4, 2], [6])).toEqual([false, false, true]);
  expect(rolledIn([4, 4, 4], [4, 4, 1], [4, 1])).toEqual([false, true, true]);
});

test("a move picks its dice", () => {
  const partie = new Partie({}, scripted([6, 6, 1]));
  expect(pickedFor("relancer 6 1", partie)).toEqual([0, 2]);
  expect(pickedFor("garder", partie)).toEqual([]);
});
