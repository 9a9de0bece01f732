import { scripted } from "@games/core/testing";
import { expect, test } from "vitest";
import { De, Face, Lancer } from "../index.js";

const FACES = [1, 2, 3, 4, 5, 6];

test("a face is shared and cannot change", () => {
  expect(Face.of(4)).toBe(Face.of(4));
  expect(Reflect.set(Face.of(4), "valeur", 5)).toBe(false);
  expect(`${Face.of(4)}`).toBe("4");
});

test.each([0, 7, 2.5, Number.NaN, "3", null])("%s is not a face", (value) => {
  expect(() => Face.of(value)).toThrow(/integer from 1 to 6, not/);
});

test("a die shows what it last drew", () => {
  const de = new De(2);
  expect(de.face.valeur).toBe(2);
  expect(de.jeter(scripted([5]))).toBe(de.face);
  expect(de.face.valeur).toBe(5);
});

test("all 216 throws are sorted, and only 4-2-1 wins", () => {
  const throws = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));
  const lancers = throws.map((faces) => new Lancer().jeter(scripted(faces)));
  expect(lancers.map(({ des }) => des)).toEqual(throws.map((f) => f.toSorted((a, b) => b - a)));
  expect(lancers.filter(({ estGagnant }) => estGagnant).map(String)).toEqual(
    Array(6).fill("4-2-1"),
  );
});

test("only the picked dice are thrown, once each, and a clone stays behind", () => {
  const lancer = new Lancer([3, 6, 4]);
  const copy = lancer.clone();
  expect(lancer.jeter(scripted([1, 2]), [2, 0, 2]).valeur).toBe(421);
  expect(copy.des).toEqual([6, 4, 3]);
});

test.each([[[3]], [[0, -1]], [["0"]], [1], [null]])("positions %j throw nothing", (positions) => {
  expect(() => new Lancer().jeter(scripted([]), positions)).toThrow(/each 0, 1 or 2, not/);
});

test.each([[[6, 4]], [[6, 4, 7]], [new Array(3)], ["641"], [641]])("%j is no hand", (des) => {
  expect(() => new Lancer(des)).toThrow(/three faces from 1 to 6/);
});
