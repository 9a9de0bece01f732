import { game } from "@games/421";
import { Session } from "@games/core";
import { expect, test } from "vitest";
import { Keeper } from "./keeper.js";
import { Shelf } from "./shelf.js";
import { Store } from "./store.js";

function storage(items = new Map()) {
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

const tab = (backing) => new Shelf(new Store(() => backing));
const refuse = () => {
  throw new Error("refused");
};

function after(stands) {
  const session = Session.start(game, { lancers: 3 }, { seed: 7 });
  for (let move = 0; move < stands; move++) session.play("garder");
  return session.toJSON();
}

test("a kept game is a save that the next visit can load", () => {
  const backing = storage();
  const keeper = new Keeper(tab(backing));
  expect([keeper.keep(after(1)), keeper.keep(after(2))]).toEqual(["kept", "kept"]);
  expect(Session.load(game, tab(backing).read(keeper.slot)).toJSON()).toEqual(after(2));
});

test("a tab that is behind moves to a new slot, once, and overwrites nothing", () => {
  const backing = storage();
  const first = new Keeper(tab(backing));
  first.keep(after(1));
  const second = new Keeper(tab(backing), first.slot);
  expect(second.keep(after(2))).toBe("kept");
  expect([first.keep(after(0)), first.keep(after(1))]).toEqual(["forked", "kept"]);
  const kept = Object.fromEntries(
    tab(backing)
      .list()
      .map(({ slot, save }) => [slot, save]),
  );
  expect(kept).toEqual({ [first.slot]: after(1), [second.slot]: after(2) });
});

test("only the five newest finished games stay, and every unfinished one", () => {
  const shelf = tab(storage());
  for (let time = 1; time <= 7; time++) shelf.write(`open${time}`, after(1), time);
  for (let time = 11; time <= 17; time++) shelf.write(`over${time}`, after(3), time);
  expect(shelf.list().map(({ updated }) => updated)).toEqual([
    17, 16, 15, 14, 13, 7, 6, 5, 4, 3, 2, 1,
  ]);
});

test("a damaged entry is listed as such, and another site's keys are left alone", () => {
  const items = new Map([
    ["@games/save/cut", '{"format":1'],
    ["@games/save/null", "null"],
    ["save/theirs", "x"],
  ]);
  expect(tab(storage(items)).list()).toEqual([
    { slot: "cut", updated: 0 },
    { slot: "null", updated: 0 },
  ]);
});

test.each([
  ["blocked", refuse, false],
  ["full", () => ({ ...storage(), setItem: refuse }), true],
])("with %s storage a game is reported unkept, yet lasts the visit", (_, open, available) => {
  const store = new Store(open);
  const shelf = new Shelf(store);
  expect(store.available).toBe(available);
  expect(new Keeper(shelf).keep(after(1))).toBe("unkept");
  expect(shelf.list().map(({ save }) => save)).toEqual([after(1)]);
});
