import { describe, expect, it } from "vitest";
import { refusalOf } from "../../test/race.js";
import { text } from "../text/index.js";
import { choiceOption, fold, integerOption, readOptions, show } from "./index.js";

describe("options", () => {
  it("are not an instance, whose fields would go unread", () => {
    expect(refusalOf(() => readOptions(new Map(), ["size"])).data.reason).toBe("not-an-object");
  });

  it.each([
    [
      () => readOptions({ szie: 1 }, ["size"]),
      'Unknown option "szie"; the options are size.',
      "Option inconnue",
    ],
    [() => readOptions([], ["size"]), "Options must be a plain object, not […].", "un objet"],
    [
      () => integerOption("size", 2.5, 3, 9),
      "size must be an integer from 3 to 9, not 2.5.",
      "un entier de 3 à 9",
    ],
    [
      () => integerOption("size", "4", 3, 9),
      'size must be an integer from 3 to 9, not "4".',
      'et non "4"',
    ],
    [
      () => choiceOption("dice", 1, [true, false]),
      "dice must be one of true, false, not 1.",
      "true, false",
    ],
  ])("are refused by name in both languages (%#)", (work, english, french) => {
    expect(text.en.error(refusalOf(work))).toBe(english);
    expect(text.fr.error(refusalOf(work))).toContain(french);
  });
});

describe("words", () => {
  it("shows any value briefly and harmlessly", () => {
    expect([show("\x1b[2J"), show(Object.create(null)), show(Symbol("s")), show(3n)]).toEqual([
      '"\\u001b[2J"',
      "{…}",
      "Symbol(s)",
      "3",
    ]);
    expect(show("x".repeat(9999))).toHaveLength(63);
  });

  it("folds case, accents and spaces", () => {
    expect(fold("  TÉLÉPORTER \t 3 4 ")).toBe("teleporter 3 4");
  });

  it("writes numbers, and never rounds a chance to a certainty", () => {
    expect([
      text.en.number(-1234567.891, 2),
      text.fr.number(1234.5, 1),
      text.en.number(-0.01, 1),
    ]).toEqual(["-1,234,567.89", "1\u00a0234,5", "0.0"]);
    expect([0, 1e-9, 0.3056, 0.99999, 1].map((chance) => text.en.percent(chance))).toEqual([
      "0%",
      "<0.1%",
      "30.6%",
      ">99.9%",
      "100%",
    ]);
    expect([text.en.count(0, "jeton"), text.fr.count(0, "jeton")]).toEqual(["0 jetons", "0 jeton"]);
  });

  it("gives every seat its own name", () => {
    const seats = [{ name: "Anne" }, {}, {}, { bot: "expert" }, { bot: "./bots/anna.mjs" }];
    expect(text.fr.names(seats)).toEqual(["Anne", "Joueur 2", "Joueur 3", "Expert", "Anna"]);
  });
});
