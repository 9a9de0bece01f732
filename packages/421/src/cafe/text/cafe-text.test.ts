import { Session } from "@games/core";
import { scripted } from "@games/core/testing";
import { expect, test } from "vitest";
import { bots, game, Partie } from "../index.js";
import { text } from "./index.js";

const NAMES = ["Anne", "Bob", "Chloé"];

test.each([
  [[1, 2, 4], "4-2-1", "4-2-1"],
  [[1, 1, 1], "1-1-1 (three aces)", "1-1-1 (trois as)"],
  [[1, 6, 1], "6-1-1 (6 fiches)", "6-1-1 (6 fiches)"],
  [[3, 3, 3], "3-3-3 (baraque of 3s)", "3-3-3 (baraque de 3)"],
  [[4, 5, 6], "6-5-4 (suite)", "6-5-4 (suite)"],
  [[2, 2, 1], "2-2-1 (nénette)", "2-2-1 (nénette)"],
  [[6, 4, 1], "6-4-1", "6-4-1"],
])("%j is called by its name", (des, english, french) => {
  expect([text.en.hand(des), text.fr.hand(des)]).toEqual([english, french]);
});

test("in the charge, a bare Enter throws, and other words are refused in French too", () => {
  const partie = new Partie({}, scripted([0]));
  const parsed = ["", "Lancer", "throw", "6 3"].map((typed) => text.en.parse(typed, partie));
  expect(parsed).toEqual(["lancer", "lancer", "lancer", "6 3"]);
  expect(() => partie.play("6 3", scripted([]))).toThrow(
    expect.toSatisfy((error) => text.fr.error(error).endsWith("le seul coup est lancer.")),
  );
});

test.each(["en", "fr"])("a whole game reads well in %s", (lang) => {
  const words = text[lang];
  const session = Session.start(game, { players: 3, pot: 7 }, { seed: 3 });
  const lines = [];
  while (!session.match.outcome) {
    const { match } = session;
    const move = session.ask(bots.expert);
    if (match.des) {
      lines.push(words.status(match), ...words.toBeat(match, NAMES), words.hint(move, match));
    }
    lines.push(...session.play(move).flatMap((event) => words.event(event, NAMES) ?? []));
  }
  lines.push(...words.result(session.match, session.match.outcome, NAMES));
  expect(lines.join("\n")).toMatchSnapshot();
});

test.each(["en", "fr"])("every kind of event is told in one line of %s", (lang) => {
  const told = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const session = Session.start(game, { players: 3 }, { seed });
    while (!session.match.outcome) {
      for (const event of session.play(session.ask(bots.random))) {
        const sentence = text[lang].event(event, NAMES);
        if (sentence !== null && /^(?!.*undefined).{10,80}$/.test(sentence)) told.add(event.type);
        else expect(event.type).toBe("end");
      }
    }
  }
  expect(told.size).toBe(9);
});
