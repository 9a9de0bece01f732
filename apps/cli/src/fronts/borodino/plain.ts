import type { Forecast, Partie } from "@games/borodino";
import { text } from "@games/borodino/text";
import { beside, wrap } from "../../draw/layout.js";
import { type Line, styled } from "../../draw/line.js";
import { pad, width as widthOf } from "../../draw/measure.js";
import type { Scene } from "../front.js";
import { drawBoard } from "./board.js";
import { nearbyTable } from "./panels.js";
import { isSummarised, WHOLE } from "./people.js";
import { ASCII, DANGERS, markOf } from "./signs.js";
import { heroLines, legend, seatLines, turnLines } from "./status.js";
import { Survey } from "./survey.js";
import { words } from "./words.js";

const WINDOW = 11;
const SIDE = 34;
const NEARBY = 7;

/** Each order's forecast. Jumps that come to the same thing share a line. */
function forecasts({ scene, steps, jumps }: Survey, width: number): Line[] {
  const { match, lang, names } = scene;
  const say = text[lang];
  const alike = new Map<string, Forecast[]>();
  for (const jump of jumps) {
    const key = jump.jump + say.forecast(jump, names);
    alike.set(key, [...(alike.get(key) ?? []), jump]);
  }
  const entry = (label: string, order: Forecast, cells = ""): Line[] => {
    const sentence = styled(say.forecast(order, names), ...DANGERS[order.danger].ink);
    const head = [markOf(order.danger), " ", styled(pad(label, 7), "bold")];
    const indent = " ".repeat(widthOf(head));
    const lines = wrap([cells, sentence], width - indent.length);
    return lines.map((line, i) => [i === 0 ? head : indent, line]);
  };
  return [
    ...steps.flatMap((step) => entry(say.move(step.move, match), step)),
    ...[...alike.values()].flatMap((group) =>
      entry("t X Y", group[0], `(${group.map(say.cell).join(" ")}) `),
    ),
  ];
}

/** A position in ASCII: the board, who is near, a legend, and what each order would lead to. */
export function drawPlain(scene: Scene<Partie>, width: number): Line[] {
  const { match, lang } = scene;
  if (isSummarised(scene)) return wrap(text[lang].progress(match), width);
  const survey = new Survey(scene);
  const { size } = match.plateau;
  const room = size <= WHOLE ? { width, height: size + 1 } : undefined;
  const window = {
    width: Math.min(width, Math.max(4 * WINDOW, width - SIDE - 2)),
    height: WINDOW + 1,
  };
  const board = drawBoard(survey, { ...(room ?? window), signs: ASCII });
  const left = width - Math.max(...board.map(widthOf)) - 2;
  const columns = left >= SIDE ? left : width;
  const side = [
    ...(match.outcome ? [] : nearbyTable(survey, ASCII, columns, NEARBY)),
    ...legend(survey, ASCII, columns),
  ];
  return [
    ...turnLines(survey, width),
    ...heroLines(survey, width),
    ...seatLines(survey, width),
    ...(left >= SIDE ? beside([board, side]) : [...board, ...side]),
    ...forecasts(survey, width),
  ];
}

/** What to type. */
export function howToMove({ lang }: Scene<Partie>): string {
  return words[lang].howToMove(text[lang].prompt);
}
