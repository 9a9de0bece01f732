import type { Run } from "../../context.js";
import { print } from "../../draw/line.js";
import { printJson } from "../../io/output.js";
import { withExpression } from "../roll/expression.js";
import { drawOdds } from "./draw.js";

/** `games odds`: the exact distribution of an expression. */
export const run: Run = (context) => {
  const [parsed, odds] = withExpression(context, (dice) => [dice, dice.odds()] as const);
  if (!context.json) return print(drawOdds(parsed, odds, context));
  const { min, max, standardDeviation } = odds;
  printJson({ ...odds.toJSON(), min, max, median: odds.quantile(0.5), standardDeviation });
};
