/**
 * Solo 421 in French and English: events, hints and the coach's review as sentences, and typed
 * words as moves.
 * @module
 */
export { type Label, type SoloText, text } from "./solo-text.js";
