/**
 * The dungeon and its siege in French and English.
 * @module
 */
import type { Lang } from "@games/core/text";
import { type DonjonText, donjonText } from "./donjon-text.js";
import { english } from "./english.js";
import { french } from "./french.js";

export type { DonjonText, Label } from "./donjon-text.js";

/** The dungeon's words, by language. */
export const text: Readonly<Record<Lang, DonjonText>> = {
  en: /* @__PURE__ */ donjonText(english),
  fr: /* @__PURE__ */ donjonText(french),
};
