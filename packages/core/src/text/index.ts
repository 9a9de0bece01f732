/**
 * French and English: the shape of a game's `text` entry, and what all games say alike.
 * @module
 */
export { type CommonText, text } from "./common-text.js";
export type { GameText, Lang } from "./game-text.js";
