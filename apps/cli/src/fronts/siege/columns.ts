import { joined, type Line, styled } from "../../draw/line.js";
import { clip, pad, width as widthOf } from "../../draw/measure.js";

/** One column of a table that gives things up as its room shrinks. */
export interface Column {
  readonly head: Line;
  readonly cells: readonly Line[];
  readonly align?: "left" | "right";
  /** The width that it keeps for values to come, so that a preview shifts nothing. */
  readonly least?: number;
  /** For names: the width down to which they are cut before a column is dropped. */
  readonly squeeze?: number;
  /** Columns are dropped in rising order of this, and never without it. */
  readonly worth?: number;
}

const SHORTEST = 4;

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);
const natural = ({ head, cells, least = 0 }: Column) =>
  Math.max(least, widthOf(head), ...cells.map(widthOf));
const squeezed = (column: Column) => Math.min(natural(column), column.squeeze ?? Infinity);

function keep(columns: readonly Column[], width: number): readonly Column[] {
  if (sum(columns.map(squeezed)) + columns.length - 1 <= width) return columns;
  const [least] = columns
    .filter(({ worth }) => worth !== undefined)
    .sort((a, b) => (a.worth ?? 0) - (b.worth ?? 0));
  return least
    ? keep(
        columns.filter((column) => column !== least),
        width,
      )
    : columns;
}

/** A heading and its rows, within a width. `mark` ends a name that was cut. */
export function fitColumns(all: readonly Column[], width: number, mark: string): Line[] {
  const columns = keep(all, width);
  const widths = columns.map(natural);
  const gaps = columns.length - 1;
  const gap = sum(widths) + 2 * gaps <= width ? "  " : " ";
  for (let excess = sum(widths) + gaps - width; excess > 0; excess--) {
    const slack = widths.map((wide, i) => (columns[i].squeeze ? wide - SHORTEST : 0));
    if (Math.max(...slack) > 0) widths[slack.indexOf(Math.max(...slack))]--;
  }
  const row = (cellOf: (column: Column) => Line) =>
    joined(
      columns.map((column, i) =>
        pad(clip(cellOf(column), widths[i], mark), widths[i], column.align),
      ),
      gap,
    );
  return [
    row(({ head }) => styled(head, "dim")),
    ...columns[0].cells.map((_, y) => row(({ cells }) => cells[y])),
  ];
}
