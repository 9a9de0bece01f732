/**
 * Scripted dice, and the conformance check that every game passes.
 * @module
 */
export { type Conformance, checkGame } from "./check-game.js";
export { type Scripted, scripted } from "./scripted.js";
