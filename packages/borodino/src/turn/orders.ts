import type { GamesError } from "@games/core";
import { show } from "@games/core/kit";
import { type Cell, cellKey, distance } from "../board/cell.js";
import type { Ability } from "../pions/ability.js";
import type { Pion } from "../pions/pion.js";
import { refuse } from "../refusals.js";
import type { Battle } from "./battle.js";
import { checkedDestination } from "./opening.js";

/** A legal move, and the cell that it leads to. */
export interface Order extends Cell {
  readonly move: string;
  /** The name of the ability that it spends a charge of, or `null` for a step. */
  readonly jump: string | null;
}

/** The one move of a battle with no joueur. */
export const CONTINUE = "continuer";

const STEPS = [
  { move: "rester", dx: 0, dy: 0 },
  { move: "nord", dx: 0, dy: -1 },
  { move: "sud", dx: 0, dy: 1 },
  { move: "est", dx: 1, dy: 0 },
  { move: "ouest", dx: -1, dy: 0 },
];

/** A joueur's steps, `rester` first. */
export function steps({ plateau }: Battle, { x, y }: Cell): Order[] {
  return STEPS.map(({ move, dx, dy }) => ({ move, x: x + dx, y: y + dy, jump: null })).filter(
    (order) => plateau.contains(order),
  );
}

/** A joueur's jumps, ability by ability. */
export function jumps(battle: Battle, joueur: Pion): Order[] {
  const orders: Order[] = [];
  for (const { ability } of joueur.powers) {
    const { name, jump } = ability;
    if (!jump) continue;
    const seen = new Set<number>();
    for (const cell of jump.cells(joueur, battle.plateau)) {
      const { x, y } = checkedDestination(battle, name, cell);
      // A user's jump may name a cell twice, and moves must be unique.
      if (seen.has(cellKey(cell))) continue;
      seen.add(cellKey(cell));
      orders.push({ move: `${jump.order} ${x} ${y}`, x, y, jump: name });
    }
  }
  return orders;
}

/** Binds a joueur to an order. */
export function obey(joueur: Pion, order: Cell & Pick<Order, "jump">): void {
  const used = (ability: Ability) => ability.name === order.jump;
  joueur.intend(order, order.jump ? joueur.powers.map((p) => p.ability).find(used) : null);
}

function whyIllegal(battle: Battle, joueur: Pion, move: string): GamesError {
  const received = show(move);
  const open = jumps(battle, joueur);
  const verbOf = (order: string) => order.split(" ")[0];
  const allowed = [
    ...steps(battle, joueur).map((order) => order.move),
    ...new Set(open.map((order) => `${verbOf(order.move)} X Y`)),
  ];
  if (STEPS.some((step) => step.move === move)) {
    return refuse("illegal-move", "off-board", { received, allowed });
  }
  const verb = typeof move === "string" ? verbOf(move) : "";
  const charged = joueur.powers.some(({ ability }) => ability.jump?.order === verb);
  if (!charged && battle.settings.jumpOrders.includes(verb)) {
    return refuse("illegal-move", "no-charge", { received, allowed });
  }
  const lengths = open.filter((o) => verbOf(o.move) === verb).map((o) => distance(o, joueur));
  if (lengths.length === 0 || !/^\S+ (0|-?[1-9]\d*) (0|-?[1-9]\d*)$/.test(move)) {
    return refuse("illegal-move", "unknown", { received, allowed });
  }
  const [min, max] = [
    lengths.reduce((a, b) => Math.min(a, b)),
    lengths.reduce((a, b) => Math.max(a, b)),
  ];
  return refuse("illegal-move", "out-of-reach", { received, x: joueur.x, y: joueur.y, min, max });
}

/** The order that a move stands for. An illegal one is refused with its reason. */
export function readOrder(battle: Battle, joueur: Pion, move: string): Order {
  const matches = (order: Order) => order.move === move;
  const order = steps(battle, joueur).find(matches) ?? jumps(battle, joueur).find(matches);
  if (!order) throw whyIllegal(battle, joueur, move);
  return order;
}
