import { expect, it, vi } from "vitest";
import { GamesError } from "./games-error.js";

it("recognises an error from another copy of the package", async () => {
  vi.resetModules();
  const other = await import("./games-error.js");
  const error = new other.GamesError("illegal-move", "No.");
  expect(error instanceof GamesError).toBe(false);
  expect([
    GamesError.is(error),
    GamesError.is(error, "illegal-move"),
    GamesError.is(error, "other"),
  ]).toEqual([true, true, false]);
});

it.each([null, "text", new Error("plain"), { name: "GamesError", code: "x" }])(
  "does not mistake %j for one",
  (value) => {
    expect(GamesError.is(value)).toBe(false);
  },
);
