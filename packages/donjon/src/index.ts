/**
 * A dungeon's guards and corridors, a planner for their rota, and a siege to play.
 * @module
 */
export { Couloir } from "./couloir.js";
export type { CouloirData, DonjonData, Field, GardeData } from "./data/shape.js";
export { Donjon, type Posting } from "./donjon.js";
export { Garde } from "./garde.js";
export type {
  Plan,
  PlannedCouloir,
  PlannedQuart,
  PlanOptions,
  Unholdable,
  Weakest,
} from "./planner/plan.js";
export { planifier } from "./planner/planifier.js";
export type { Fault } from "./refusals.js";
export type { CouloirStatus, GardeStatus, Status } from "./status.js";
export { TypeMonstre } from "./type-monstre.js";
