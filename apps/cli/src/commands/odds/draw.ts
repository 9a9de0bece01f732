import type { Dice, Odds, OddsRow } from "@games/core";
import { type Lang, text } from "@games/core/text";
import type { Context } from "../../context.js";
import { bar } from "../../draw/bar.js";
import { flow, table, wrap } from "../../draw/layout.js";
import { type Line, styled } from "../../draw/line.js";
import { outputWidth, width } from "../../draw/measure.js";
import { words } from "./words.js";

/** So few totals are never grouped: a little scrolling is better than a d20 shown in pairs. */
const FEW_TOTALS = 24;
/** The fewest rows that still show a shape, and the most that are worth reading. */
const [FEWEST_ROWS, MOST_ROWS] = [8, 40];
const LONGEST_BAR = 48;
/** A mean whose fraction is longer than this is only given in decimals. */
const LONGEST_FRACTION = 15;

function range(from: number, to: number, lang: Lang): string {
  const { number } = text[lang];
  return from === to ? number(from) : words[lang].range(number(from), number(to));
}

function drawHistogram(rows: readonly OddsRow[], { lang, plain }: Context): Line[] {
  const { percent } = text[lang];
  const gap = outputWidth() < 60 ? " " : "  ";
  const cells = rows.map(({ from, to, chance, atLeast }) => [
    range(from, to, lang),
    percent(chance, 2),
    percent(atLeast, 2),
  ]);
  const headings = words[lang].headings.map((heading) => styled(heading, "bold"));
  const [heading, ...figures] = table([headings, ...cells], "rrr", gap);
  const room = Math.min(LONGEST_BAR, outputWidth() - width(heading) - gap.length);
  const tallest = Math.max(...rows.map(({ chance }) => chance));
  const bars = rows.map(({ chance }) => bar(chance / tallest, room, plain).trimEnd());
  return [heading, ...figures.map((line, i) => [line, gap, styled(bars[i], "cyan")])];
}

function drawSummary(odds: Odds, lang: Lang): Line[] {
  const { number } = text[lang];
  const w = words[lang];
  const whole = odds.mean.denominator === 1n;
  const exact = whole || String(odds.mean).length > LONGEST_FRACTION ? "" : ` (${odds.mean})`;
  // Three decimals, less the zeros that end them.
  const decimal = (value: number) => number(value, 3).replace(/[.,]000$|0{1,2}$/, "");
  const item = (label: string, value: string) => [label, " ", styled(value, "bold")];
  const items = [
    [item(w.mean, decimal(odds.mean.toNumber())), styled(exact, "dim")],
    item(w.deviation, decimal(odds.standardDeviation)),
    item(w.median, number(odds.quantile(0.5))),
    item(w.extent, range(odds.min, odds.max, lang)),
  ];
  return flow(items, outputWidth(), "   ").flatMap((line) => wrap(line, outputWidth()));
}

/** What an expression means, its histogram, and its mean and spread, to fit the screen. */
export function drawOdds(parsed: Dice, odds: Odds, context: Context): Line[] {
  const title = [styled(String(parsed), "bold"), text[context.lang].dice(parsed)];
  const above = [...title.flatMap((line) => wrap(line, outputWidth())), ""];
  const below = ["", ...drawSummary(odds, context.lang)];
  // The headings take a line, and so does the next prompt.
  const free = (process.stdout.rows || Infinity) - above.length - below.length - 2;
  const fitting = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, free));
  const rows = odds.rows(odds.counts.length <= FEW_TOTALS ? FEW_TOTALS : fitting);
  return [...above, ...drawHistogram(rows, context), ...below];
}
