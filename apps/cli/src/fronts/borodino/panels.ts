import type { Cell, Forecast, Pion, Prospect } from "@games/borodino";
import { text } from "@games/borodino/text";
import { text as common } from "@games/core/text";
import { table } from "../../draw/layout.js";
import { joined, type Line, styled } from "../../draw/line.js";
import { pad } from "../../draw/measure.js";
import { arrow, DANGERS, FANCY, inkOf, markOf, type Signs, strength, token } from "./signs.js";
import { isOn, type Survey } from "./survey.js";
import { words } from "./words.js";

/** From this width on, a panel spells out what it would otherwise abridge. */
const ROOMY = 64;

const heading = (cells: readonly string[]) =>
  cells.map((cell, i) => styled(cell, i === 0 ? "bold" : "dim"));

/** Such as "e 15/4 1st ░2": whom the hero meets, when it strikes, and the frost. */
function briefEncounter({ scene }: Survey, { met, rank, first, frost }: Prospect): Line {
  const { match, lang } = scene;
  const glyphs = met.map(({ type, seat }) => {
    const rival = match.plateau.joueurs().find((joueur) => joueur.seat === seat);
    const { glyph = "?" } = rival ?? match.kinds.find(({ name }) => name === type) ?? {};
    return styled(glyph, ...inkOf(type));
  });
  const parts: Line[] = met.length > 0 ? [glyphs] : [];
  if (met.length === 1 && strength(met[0])) parts.push(strength(met[0]));
  if (first !== null || rank > 1) parts.push(words[lang].ranks[Math.min(rank, 2)]);
  if (frost > 0) parts.push(styled(`${FANCY.frost}${frost}`, "cyan"));
  return joined(parts, " ");
}

/** One row for each of some orders, under a heading. */
export function forecastTable(
  survey: Survey,
  orders: readonly Forecast[],
  width: number,
  cursor?: Cell,
): Line[] {
  const { match, lang, names } = survey.scene;
  const say = text[lang];
  const { percent, number } = common[lang];
  const rows = orders.map((order): Line[] => {
    const { danger, survival, vitalite, jump } = order;
    const sign = jump ? FANCY.jump : arrow(survey.centre, order, FANCY) || FANCY.ground;
    const name = jump ? say.cell(order) : say.move(order.move, match);
    const label = isOn(order, cursor) ? styled(`[${name}]`, "inverse") : `${sign} ${name}`;
    const brief = width < ROOMY || order.met.length === 0;
    return [
      label,
      styled([percent(survival), DANGERS[danger].mark || " "], ...DANGERS[danger].ink),
      survival === 0 ? "-" : number(vitalite, Number.isInteger(vitalite) ? 0 : 1),
      brief ? briefEncounter(survey, order) : say.encounter(order, names),
    ];
  });
  const { meets, vitalite } = words[lang];
  const head = heading([" ".repeat(8), say.labels.survival.padStart(8), vitalite, meets]);
  return table([head, ...rows], "lrrl", " ");
}

function figuresOf({ vitalite, force, heritage }: Pion): string {
  return Number.isFinite(vitalite) ? `${vitalite}/${force}/${heritage}` : "-";
}

/** The pions around the hero, each marked with the danger of meeting it where it is going. */
export function nearbyTable(survey: Survey, signs: Signs, width: number, height: number): Line[] {
  const { lang, names } = survey.scene;
  const say = text[lang];
  const rows = survey.nearby(height - 1).map((pion): Line[] => {
    const prospect = survey.prospect(pion.destination);
    const more = say.powers(pion) || say.about(pion.type);
    return [
      [pad(token(pion, signs), 3), say.pion(pion, names)],
      say.cell(pion),
      figuresOf(pion),
      [markOf(prospect?.danger ?? "clear"), width >= ROOMY ? styled(` ${more}`, "dim") : ""],
    ];
  });
  const head = heading([say.labels.nearby, words[lang].cell, words[lang].figures]);
  return rows.length > 0 ? table([head, ...rows], "lrrl", " ") : [];
}

/** How many of each kind are alive. */
export function censusTable({ scene: { match, lang }, census }: Survey): Line[] {
  const rows = match.kinds
    .filter(({ name }) => name !== "joueur")
    .map(({ name, glyph }) => [
      [styled(glyph, ...inkOf(name)), " ", text[lang].kind(name)],
      common[lang].number(census.kinds[name]),
    ]);
  return table([heading([words[lang].alive]), ...rows], "lr");
}

/** A forecast as a sentence, after its mark. */
export function forecastLine({ scene }: Survey, lead: Line, prospect: Prospect): Line {
  const { mark, ink } = DANGERS[prospect.danger];
  const sentence = text[scene.lang].forecast(prospect, scene.names);
  return [lead, " ", styled(mark ? `${mark} ${sentence}` : sentence, ...ink)];
}

/** All that is known of a cell: who stands there, and what a meeting would come to. */
export function inspection(survey: Survey, cell: Cell): Line[] {
  const { match, lang, names } = survey.scene;
  const [say, w] = [text[lang], words[lang]];
  const pion = match.plateau.at(cell);
  const scent = match.plateau.scent(cell);
  const facts = pion
    ? [say.figures(pion), say.powers(pion), say.intention(pion), say.about(pion.type)]
    : [w.empty, scent === null ? "" : w.scent(scent)];
  const who = pion ? [token(pion, FANCY), " ", styled(say.pion(pion, names), "bold"), " · "] : "";
  const lines: Line[] = [
    [styled(`[${say.cell(cell)}] `, "bold"), who, facts.filter(Boolean).join(" · ")],
  ];
  // A cell in reach is asked about to go there; a distant pion, to learn how a fight would end.
  const place = pion && !survey.orderTo(cell) ? pion.destination : cell;
  const prospect = survey.orderTo(place) ?? survey.prospect(place);
  const lead = isOn(place, cell) ? w.thisTurn : w.whereItGoes(say.cell(place));
  return prospect ? [...lines, forecastLine(survey, lead, prospect)] : lines;
}
