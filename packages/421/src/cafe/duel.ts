import { integerOption } from "@games/core/kit";
import { RELANCES } from "../dice/hands.js";
import { Plan } from "../dice/plan.js";
import { HANDS } from "../dice/sets.js";
import { solveLinear } from "./linear.js";
import { cafeOptions } from "./options.js";
import { type RankedHand, rankedHands, stake } from "./ranking.js";

const SETTLED = 1e-10;

/** The chance that the leader's hand wins a round. A rampo is a fair toss. */
function share(lead: RankedHand, reply: RankedHand): number {
  return (Math.sign(lead.strength - reply.strength) + 1) / 2;
}

function stakeOf(lead: RankedHand, reply: RankedHand): number {
  return lead.strength > reply.strength ? stake(lead, reply) : stake(reply, lead);
}

/**
 * The décharge between two players. Between rounds a position is just the leader's count of
 * jetons, so a guess at each count's chance of winning gives both players' best plans for a round.
 */
export class Duel {
  readonly #pot: number;
  /** By the leader's jetons, from 1. With the whole pot they have lost. */
  readonly #chances: readonly number[];
  readonly #leads: Plan[] = [];
  readonly #replies: Plan[] = [];

  private constructor(pot: number, chances: readonly number[]) {
    this.#pot = pot;
    this.#chances = chances;
  }

  /**
   * Policy iteration: take the best plans for a guess, find what they really give, and repeat.
   * It settles in a few passes for every pot from 3 to 99.
   */
  static solve(pot: number): Duel {
    let chances = Array.from({ length: pot }, (_, below) => 1 - (below + 1) / pot);
    for (let settled = false; !settled; ) {
      const guess = new Duel(pot, chances);
      chances = solveLinear(chances.map((_, below) => guess.#equation(below + 1)));
      settled = chances.every(
        (chance, below) => Math.abs(chance - guess.chance(below + 1)) < SETTLED,
      );
    }
    return new Duel(pot, chances);
  }

  /** The chance that a leader with so many jetons wins the game. */
  chance(jetons: number): number {
    return this.#chances[jetons - 1];
  }

  /** The leader's plan, in chances of winning. Each relance used is one more for the reply. */
  lead(jetons: number): Plan {
    this.#leads[jetons] ??= new Plan(
      (hand, unused) => 1 - this.reply(jetons, hand).opening(RELANCES - unused),
    );
    return this.#leads[jetons];
  }

  /** The other player's plan, given the leader's jetons and the index of the leader's hand. */
  reply(jetons: number, led: number): Plan {
    const hands = rankedHands();
    const key = (jetons - 1) * HANDS + led;
    this.#replies[key] ??= new Plan((hand) => {
      const won = share(hands[led], hands[hand]);
      const due = stakeOf(hands[led], hands[hand]);
      const asLoser = this.chance(this.#afterLosing(this.#pot - jetons, due));
      return won * asLoser + (1 - won) * (1 - this.chance(this.#afterLosing(jetons, due)));
    });
    return this.#replies[key];
  }

  /** The jetons with which a round's loser leads the next. */
  #afterLosing(jetons: number, due: number): number {
    return Math.min(jetons + due, this.#pot);
  }

  /** One count's chance in terms of the others', when both players follow their plans. */
  #equation(jetons: number): number[] {
    const pot = this.#pot;
    const hands = rankedHands();
    const row = new Array<number>(pot + 1).fill(0);
    row[jetons - 1] = 1;
    if (jetons === pot) return row;
    const add = (led: number, hand: number, chance: number) => {
      const won = chance * share(hands[led], hands[hand]);
      const due = stakeOf(hands[led], hands[hand]);
      // A leader who wins the round wins the game unless the new leader does.
      row[pot] += won;
      row[this.#afterLosing(pot - jetons, due) - 1] += won;
      row[this.#afterLosing(jetons, due) - 1] -= chance - won;
    };
    for (const [unused, leads] of this.lead(jetons).endings(RELANCES).entries()) {
      for (const [led, chance] of leads.entries()) {
        if (chance === 0) continue;
        const replies = this.reply(jetons, led).finalHands(RELANCES - unused);
        for (let hand = 0; hand < HANDS; hand++) add(led, hand, chance * replies[hand]);
      }
    }
    return row;
  }
}

const duels: Duel[] = [];

/** The solution for a pot, worked out on first need and kept. */
export function duel(pot: number): Duel {
  duels[pot] ??= Duel.solve(pot);
  return duels[pot];
}

/**
 * With two players left in the décharge, the chance that the one who leads with `jetons` of the
 * `pot` (21 by default) wins the game, when both play perfectly.
 */
export function chances(jetons: number, pot?: number): number {
  const total = cafeOptions({ pot }).pot;
  if (integerOption("jetons", jetons, 0, total) === 0) return 1;
  return duel(total).chance(jetons);
}
