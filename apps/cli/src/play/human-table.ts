import { Narrator } from "./narrator.js";
import { PlainTable } from "./plain-table.js";
import { ScreenTable } from "./screen-table.js";
import type { Sitting, Table } from "./table.js";

/** The table for people: the full screen where it can and should be, and lines otherwise. */
export async function openHumanTable(sitting: Sitting): Promise<Table> {
  const narrator = await Narrator.of(sitting);
  return narrator.plain ? new PlainTable(narrator) : new ScreenTable(narrator);
}
