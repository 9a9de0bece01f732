/**
 * Café 421 in French and English: events, hands and hints as words, and typed words as moves.
 * @module
 */
export { type CafeText, type Label, text } from "./cafe-text.js";
