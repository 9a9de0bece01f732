import { GamesError, type Step } from "@games/core";
import type { GameText } from "@games/core/text";
import type { Unholdable } from "../planner/plan.js";
import type { Fault } from "../refusals.js";
import { interpret } from "../siege/interpret.js";
import { FIN, label } from "../siege/order.js";
import type { Party } from "../siege/party.js";
import type { Siege } from "../siege/siege.js";
import type { TypeMonstre } from "../type-monstre.js";
import type { english } from "./english.js";

/** The name of a heading or a tag. */
export type Label =
  | "nuit"
  | "sceaux"
  | "couloir"
  | "garde"
  | "caserne"
  | "puissance"
  | "energie"
  | "defence"
  | "chance"
  | "holdAll"
  | "survive"
  | "tonight"
  | "tomorrow"
  | "epuise";

/** The dungeon and its siege in one language. */
export interface DonjonText extends GameText<Siege> {
  /** Headings and tags for a screen. */
  readonly labels: Readonly<Record<Label, string>>;
  /** The name of each type of monster. */
  readonly types: Readonly<Record<TypeMonstre, string>>;
  /** A party's dice and their range, such as "3d6*20/10 (6 to 36)". */
  party(party: Party): string;
  /** Such as "2 patrols left". */
  patrolsLeft(count: number): string;
  /** The warning for a corridor whose `nextDefence` is 0. */
  undefended(couloir: string): string;
  /** Why a plan leaves a corridor undefended. */
  unholdable(couloir: Unholdable): string;
  /** One fault of an `invalid-dungeon` error, with its suggestion but without its place. */
  fault(fault: Fault): string;
  /** Each corridor that fell, with the chance that it had: bad luck, or a gamble lost. */
  review(steps: Iterable<Step<Siege>>): string[];
}

type Words = typeof english;

function describe(move: string, siege: Siege, words: Words): string {
  const order = siege.orders().find((candidate) => candidate.move === move);
  if (!order) return move === FIN ? words.fin : move;
  const garde = label(siege.donjon.garde(order.matricule));
  return order.couloir === null ? words.recall(garde) : words.post(garde, order.couloir);
}

/** What a move does to tonight's chances and, where those do not explain it, what else it is for. */
function effects(move: string, siege: Siege, words: Words): string[] {
  const [before, after] = [siege.view(), siege.preview(move)];
  const order = siege.orders().find((candidate) => candidate.move === move);
  const garde = before.gardes.find(({ matricule }) => matricule === order?.matricule);
  if (!order || !garde) {
    return [words.prospects(after.chances.holdAll.value, after.chances.survive.value)];
  }
  const shifts = after.couloirs.flatMap(({ nom, chance, nextDefence }, index) => {
    const former = before.couloirs[index];
    if (former.chance.value !== chance.value) {
      return [words.shift(nom, former.chance.value, chance.value)];
    }
    return nom === order.couloir ? [words.reinforced(former.nextDefence, nextDefence)] : [];
  });
  if (order.couloir !== null) return shifts;
  const isAttacked = before.parties.tonight.some(({ couloir }) => couloir === garde.couloir);
  return [isAttacked ? words.relieved : words.quiet, words.rested(garde.nextEnergy), ...shifts];
}

function breaches(steps: Iterable<Step<Siege>>, words: Words): string[] {
  const lines: string[] = [];
  let before: Siege | undefined;
  for (const { match } of steps) {
    for (const event of match.events) {
      if (!before || event.type !== "assault" || event.held) continue;
      const couloir = before.view().couloirs.find(({ nom }) => nom === event.couloir);
      lines.push(words.breach(before.nuit, event.couloir, couloir?.chance.value ?? 0));
    }
    before = match;
  }
  return lines;
}

/** Builds one language's text on its sentences. */
export function donjonText(words: Words): DonjonText {
  const { title, summary, rules, labels, party, patrolsLeft, undefended, unholdable } = words;
  return {
    ...{ title, summary, rules, labels, party, patrolsLeft, undefended, unholdable },
    types: { SQUELETTE: "Squelette", ORC: "Orc", CHEVALIER_NOIR: "Chevalier Noir" },
    fault: words.fault,
    error: words.error,
    event: (event) => words.events[event.type](event as never),
    move: (move, siege) => describe(move, siege, words),
    review: (steps) => breaches(steps, words),
    typing(siege) {
      const { gardes, couloirs } = siege.view();
      return words.typing(gardes[0].matricule, couloirs[couloirs.length - 1].nom);
    },
    parse(typed, siege) {
      const move = interpret(typed, siege.donjon);
      return GamesError.is(move) ? typed : move;
    },
    hint(move, siege) {
      const advice = describe(move, siege, words);
      const sentence = `${advice[0]?.toUpperCase()}${advice.slice(1)}.`;
      return [sentence, ...effects(move, siege, words)].join(" ");
    },
    result(siege, { winners, scores: [nuits] }) {
      if (winners.length > 0) return words.won(nuits, siege.sceaux);
      const assaults = siege.events.filter((event) => event.type === "assault");
      return words.lost(nuits, assaults.find(({ sceaux }) => sceaux === 0)?.couloir ?? "");
    },
  };
}
