import type { Histogram } from "@games/core";
import { text as common } from "@games/core/text";
import type { Context } from "../../context.js";
import { bar } from "../../draw/bar.js";
import { table } from "../../draw/layout.js";
import { type Line, styled } from "../../draw/line.js";
import { outputWidth, width } from "../../draw/measure.js";
import { words } from "./words.js";

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Counts in at most `rows` groups of equal width. */
export function group(
  histogram: Histogram,
  rows: number,
): { from: number; to: number; count: number }[] {
  const lowest = histogram[0][0];
  const highest = histogram[histogram.length - 1][0];
  // Scores often come in steps, 60 apart in 421: groups that cut across them would look ragged.
  const step = histogram.reduce((divisor, [value]) => gcd(divisor, value - lowest), 0) || 1;
  const span = Math.ceil(((highest - lowest) / step + 1) / rows) * step;
  const groups = Array.from({ length: Math.floor((highest - lowest) / span) + 1 }, (_, i) => {
    const from = lowest + i * span;
    return { from, to: Math.min(highest, from + span - step), count: 0 };
  });
  for (const [value, count] of histogram)
    groups[Math.floor((value - lowest) / span)].count += count;
  return groups;
}

/** A histogram as bars, each with its share of the games. */
export function chart(
  histogram: Histogram,
  games: number,
  rows: number,
  { lang, plain }: Context,
): Line[] {
  const { number, percent } = common[lang];
  const groups = group(histogram, rows);
  const labels = table(
    groups.map(({ from, to, count }) => [
      from === to ? number(from) : words[lang].range(number(from), number(to)),
      percent(count / games),
    ]),
    "rr",
  );
  const room = Math.min(50, outputWidth() - width(labels[0]) - 4);
  const most = Math.max(...groups.map(({ count }) => count));
  return groups.map(({ count }, i) => [
    "  ",
    labels[i],
    " ",
    styled(bar(count / most, room, plain).trimEnd(), "cyan"),
  ]);
}
