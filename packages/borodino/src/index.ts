/**
 * Borodino, a tactics game on a grid, with exact forecasts, strong bots and pions you can add.
 * @module
 */
export { type Area, type Cell, distance } from "./board/cell.js";
export type { Hiver } from "./board/hiver.js";
export { Plateau, type Terrain } from "./board/plateau.js";
export type { Scent } from "./board/scent.js";
export { bots } from "./bots/index.js";
export type { Danger, Forecast, Prospect } from "./forecast/forecast.js";
export { createGame, type Extension, game } from "./game.js";
export { Partie } from "./partie.js";
export type { Ability, Effect, Jump, Power } from "./pions/ability.js";
export type { Charges, Figures, Kind, KindDefinition, Movement } from "./pions/kind.js";
export { movements } from "./pions/movements.js";
export { Pion, type PionState } from "./pions/pion.js";
export { kinds } from "./pions/standard-kinds.js";
export type { Difficulty } from "./setup/difficulty.js";
export type { Options } from "./setup/options.js";
export type { Placement, Position } from "./setup/position.js";
export { type Actor, concerns, type Ending, type GameEvent, isNear } from "./turn/events.js";
export type { Order } from "./turn/orders.js";
export type { Census, KindView, PionView, SeatView, Trip, View } from "./view.js";
