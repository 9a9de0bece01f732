import { isRecord, show } from "@games/core/kit";

/** What was given as a cell, for a refusal. */
export function showCell(value: unknown): string {
  return isRecord(value) ? `{ x: ${show(value.x)}, y: ${show(value.y)} }` : show(value);
}
