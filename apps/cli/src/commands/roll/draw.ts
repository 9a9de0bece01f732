import type { Dice, Roll, RolledDie } from "@games/core";
import { text } from "@games/core/text";
import type { Context } from "../../context.js";
import { flow, wrap } from "../../draw/layout.js";
import { joined, type Line, styled } from "../../draw/line.js";
import { outputWidth, pad } from "../../draw/measure.js";
import { words } from "./words.js";

/** What can be said of a die, besides its value. */
export type Mark = keyof (typeof words)["en"]["marks"];

const SAMPLE: RolledDie = {
  pool: 0,
  sides: 6,
  value: 6,
  faces: null,
  status: "kept",
  exploded: false,
  success: null,
};

/** For the legend, a die that carries only that mark. */
const SAMPLES: readonly [Mark, RolledDie][] = [
  ["dropped", { ...SAMPLE, value: 1, status: "dropped" }],
  ["rerolled", { ...SAMPLE, value: 1, status: "rerolled" }],
  ["exploded", { ...SAMPLE, exploded: true }],
  ["changed", { ...SAMPLE, value: 2, faces: [1] }],
  ["success", { ...SAMPLE, success: true }],
];

/** The marks that a die carries. */
export function marksOf({ status, exploded, faces, success }: RolledDie): Mark[] {
  const marks: Mark[] = status === "kept" ? [] : [status];
  if (exploded) marks.push("exploded");
  if (faces) marks.push("changed");
  if (success) marks.push("success");
  return marks;
}

/** Each mark is made of characters too, since colour may be off. */
function drawDie({ value, faces, status, exploded, success }: RolledDie, plain: boolean): Line {
  const origin = faces ? faces.join("+").replaceAll("+-", "-") + (plain ? "->" : "→") : "";
  const worth = `${value}${exploded ? "!" : ""}${success ? "*" : ""}`;
  if (status === "dropped") return styled(`(${origin}${worth})`, "dim");
  if (status === "rerolled") return styled(`${worth}r`, "dim");
  const colour = success ? "green" : exploded ? "yellow" : null;
  return [styled(origin, "dim"), colour ? styled(worth, colour) : worth];
}

/** The expression, with each pool replaced by its dice. */
function drawWorking(parsed: Dice, roll: Roll, plain: boolean): Line {
  const between = parsed.format(() => "#").split("#");
  const pools = between.slice(1).map((): Line[] => []);
  for (const die of roll.dice) pools[die.pool].push(drawDie(die, plain));
  return [between[0], pools.map((dice, i) => ["[", joined(dice, " "), "]", between[i + 1]])];
}

/** The expression, and the seed that gives these rolls again. */
export function drawHeading(parsed: Dice, seed: string, { lang }: Context): Line[] {
  const heading = [styled(String(parsed), "bold"), "  ", styled(words[lang].seed(seed), "dim")];
  return [...wrap(heading, outputWidth()), ""];
}

/** Each roll's total, in a column, and how it came about. */
export function drawRolls(parsed: Dice, rolls: readonly Roll[], { lang, plain }: Context): Line[] {
  const totals = rolls.map(({ total }) => text[lang].number(total));
  const columns = 2 + Math.max(...totals.map((total) => total.length));
  return rolls.flatMap((roll, i) => {
    const total = [pad(styled(totals[i], "bold", "cyan"), columns, "right"), " = "];
    const lines = wrap(drawWorking(parsed, roll, plain), outputWidth() - columns - 3);
    return lines.map((line, row) => [row === 0 ? total : " ".repeat(columns + 3), line]);
  });
}

/** What the marks that came up mean. */
export function drawLegend(seen: ReadonlySet<Mark>, { lang, plain }: Context): Line[] {
  const items = SAMPLES.filter(([mark]) => seen.has(mark)).map(([mark, die]) => [
    drawDie(die, plain),
    styled(` ${words[lang].marks[mark]}`, "dim"),
  ]);
  return items.length === 0 ? [] : ["", ...flow(items, outputWidth(), "   ")];
}
