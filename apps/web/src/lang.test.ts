import { expect, test } from "vitest";
import { preferredLang } from "./lang.js";

test.each([
  [["fr-CA", "en"], "fr"],
  [["", "de", "FR"], "fr"],
  [["en-US", "fr"], "en"],
  [["fry", "de"], "en"],
])("a browser that asks for %j gets %s", (tags, lang) => {
  expect(preferredLang(tags)).toBe(lang);
});
