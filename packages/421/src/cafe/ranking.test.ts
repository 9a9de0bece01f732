import { expect, test } from "vitest";
import { rank, ranking } from "./index.js";

const STRONGEST_FIRST = [
  [10, "421"],
  [7, "111"],
  [6, "611 666"],
  [5, "511 555"],
  [4, "411 444"],
  [3, "311 333"],
  [2, "211 222 654 543 432 321"],
  [1, "665 664 663 662 661 655 653 652 651 644 643 642 641 633 632 631 622 621"],
  [1, "554 553 552 551 544 542 541 533 532 531 522 521"],
  [1, "443 442 441 433 431 422 332 331 322 221"],
].flatMap(([jetons, hands]) => hands.split(" ").map((hand) => [hand, jetons]));

test("the 56 hands, with their jetons", () => {
  expect(STRONGEST_FIRST).toHaveLength(56);
  expect(ranking().map(({ des, jetons }) => [des.join(""), jetons])).toEqual(STRONGEST_FIRST);
  expect(ranking().map(({ strength }) => strength)).toEqual([...Array(56).keys()].reverse());
});

test.each([
  [[1, 2, 4], "421"],
  [[1, 1, 1], "aces"],
  [[1, 5, 1], "fiches"],
  [[2, 2, 2], "baraque"],
  [[1, 2, 3], "suite"],
  [[6, 6, 5], "plain"],
  [[2, 1, 2], "nenette"],
])("%j is of kind %s", (des, kind) => {
  expect(rank(des).kind).toBe(kind);
});
