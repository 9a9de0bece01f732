import type { Order } from "@games/donjon";
import { type Line, styled } from "../../draw/line.js";
import { pad } from "../../draw/measure.js";
import type { Column } from "./columns.js";
import { partyAt } from "./couloirs.js";
import { placesOf } from "./cursor.js";
import { type Picture, WIDE } from "./picture.js";

const CELL = 3;

/** The first of `span` items to show out of `count`, with one of them kept in the middle. */
export function scrolled(count: number, span: number, at: number): number {
  return Math.max(0, Math.min(count - span, at - (span >> 1)));
}

/** Where each guard is and may go, as one column of the guards' table. */
export function gridColumn(
  { view, width }: Picture,
  orders: readonly Order[],
  cursor?: { readonly row: number; readonly column: number },
): Column {
  const all = placesOf(view);
  // The guard's name and figures need the rest of the row.
  const span = Math.min(
    all.length,
    Math.max(3, Math.floor((width - (width < WIDE ? 24 : 40)) / CELL)),
  );
  const first = scrolled(all.length, span, cursor?.column ?? 0);
  const columns = Array.from({ length: span }, (_, i) => first + i);
  const head = columns.map((column): Line => {
    const nom = all[column];
    if (nom === null) return " z ";
    const { tonight, tomorrow } = view.parties;
    const threat = partyAt(tonight, nom) ? "!" : partyAt(tomorrow, nom) ? "+" : " ";
    return pad(`${column}${threat}`, CELL, "right");
  });
  const cells = view.gardes.map(({ matricule, couloir }, row) => {
    const open = orders.filter((order) => order.matricule === matricule).map((o) => o.couloir);
    return columns.map((column): Line => {
      const place = all[column];
      const here = place === couloir;
      const isThreatened = place !== null && partyAt(view.parties.tonight, place);
      const sign = here ? "●" : open.includes(place) ? "·" : " ";
      if (row === cursor?.row && column === cursor.column) {
        return styled(`[${sign === " " ? "×" : sign}]`, "inverse", "bold");
      }
      return styled(` ${sign} `, here ? (isThreatened ? "yellowBright" : "blueBright") : "dim");
    });
  });
  return { head, cells };
}
