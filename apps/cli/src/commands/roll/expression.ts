import { type Dice, dice, GamesError } from "@games/core";
import { show } from "@games/core/kit";
import { text } from "@games/core/text";
import type { Context } from "../../context.js";
import { render } from "../../draw/line.js";
import { clip, outputWidth, width } from "../../draw/measure.js";
import { Refusal, Status } from "../../refusal.js";

/** How much of a long expression is shown before the place of its fault. */
const LEAD = 24;

/** Hands the arguments, as one expression, to `use`. A refusal points at its place. */
export function withExpression<T>({ args, lang }: Context, use: (parsed: Dice) => T): T {
  const expression = args.join(" ");
  try {
    return use(dice(expression));
  } catch (error) {
    if (!GamesError.is(error) || typeof error.data.position !== "number") throw error;
    const lines = pointAt(expression, error.data.position, text[lang].error(error));
    throw new Refusal(Status.usage, ...lines);
  }
}

function pointAt(expression: string, position: number, message: string): string[] {
  const flat = expression.replace(/\s/g, " ");
  const start = position > LEAD + 3 ? position - LEAD : 0;
  const before = (start > 0 ? "..." : "") + flat.slice(start, position);
  const excerpt = render(clip(before + flat.slice(position), outputWidth(), "..."));
  return [excerpt, `${" ".repeat(width(before))}^ ${withoutPlace(message, show(expression))}`];
}

/** Core's messages end by giving the place in brackets, which the caret makes needless. */
function withoutPlace(message: string, quoted: string): string {
  const ending = `${quoted}).`;
  if (!message.endsWith(ending)) return message;
  return `${message.slice(0, message.lastIndexOf(" (", message.length - ending.length))}.`;
}
