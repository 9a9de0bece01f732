import type { Match, Outcome, Random } from "@games/core";
import { checkRandom, show } from "@games/core/kit";
import { ACES } from "../dice/aces.js";
import { type Des, type Hand, handOf, RELANCES } from "../dice/hands.js";
import { Lancer } from "../dice/lancer.js";
import { choiceOf, gameOver, moveFor, NO_MOVES } from "../dice/moves.js";
import { refuse } from "../refusals.js";
import type { GameEvent, Phase } from "./events.js";
import { expertPlan, type MoveOdds, moveOdds } from "./expert.js";
import { cafeOptions, type Options } from "./options.js";
import { rankOf, stake } from "./ranking.js";
import { Round, settle, tiedFor } from "./round.js";
import type { View } from "./view.js";

/** The only move of the charge. */
export const THROW = "lancer";
const CHARGE_MOVES: readonly string[] = /* @__PURE__ */ Object.freeze([THROW]);

/** A café game: the pot, each player's jetons and the present round. */
export class Partie implements Match<View, GameEvent> {
  readonly #options: Options;
  #phase: Phase = "charge";
  #pot: number;
  #jetons: number[];
  #count = 0;
  #round: Round;
  #dice = new Lancer();
  #relances = 0;
  #events: GameEvent[] = [];

  /** Starts a game and draws its first leader. Missing options take their defaults. */
  constructor(options: Partial<Options>, random: Random) {
    this.#options = cafeOptions(options);
    checkRandom(random);
    const { players, pot } = this.#options;
    this.#pot = pot;
    this.#jetons = new Array<number>(players).fill(0);
    this.#round = this.#openRound(random.int(0, players - 1));
  }

  /** `charge` while the pot is shared out, then `decharge`. */
  get phase(): Phase {
    return this.#phase;
  }

  /** The jetons left in the pot. */
  get pot(): number {
    return this.#pot;
  }

  /** Each seat's jetons. */
  get jetons(): number[] {
    return [...this.#jetons];
  }

  /** Who opened this round. */
  get leader(): number {
    return this.#round.order[0];
  }

  /** The dice of the player to move; `null` in the charge and once over. */
  get des(): Des | null {
    return this.#hand()?.des ?? null;
  }

  /** How many times that player may still throw again. */
  get relances(): number {
    return this.#relances;
  }

  /** Who is to move, or `null` once over. */
  get seat(): number | null {
    return this.#round.seat;
  }

  /** The last player holding jetons scores 0; all others win, and score 1. */
  get outcome(): Outcome | null {
    if (this.seat !== null) return null;
    const scores = this.#jetons.map((held) => Number(held === 0));
    return { winners: [...scores.keys()].filter((seat) => scores[seat] === 1), scores };
  }

  /** What the last move, or the start, led to. */
  get events(): readonly GameEvent[] {
    return this.#events.map((event) => ({ ...event }));
  }

  /** `lancer` in the charge; in the décharge, the moves of the solo game. */
  moves(): readonly string[] {
    return this.#hand()?.moves ?? (this.seat === null ? NO_MOVES : CHARGE_MOVES);
  }

  /** The move that throws again the dice at these positions in `des`; `lancer` in the charge. */
  moveFor(positions: readonly number[]): string {
    const hand = this.#hand();
    return hand ? moveFor(hand, positions) : THROW;
  }

  /** The positions in `des` of the dice that a legal move throws again; none in the charge. */
  positionsFor(move: string): number[] {
    const hand = this.#hand();
    return hand ? [...choiceOf(hand, move).positions] : [];
  }

  /** Every move of the décharge with what it promises, from the best; none in the charge. */
  odds(): MoveOdds[] {
    const hand = this.#hand();
    return hand ? moveOdds(this.view(), hand) : [];
  }

  /** The expert's move, perfect when two players remain, or `null` once over. */
  best(): string | null {
    const hand = this.#hand();
    if (!hand) return this.moves()[0] ?? null;
    return expertPlan(this.view()).best(hand, this.#relances).move;
  }

  /** Plays a move, and goes on through every automatic throw to the next move. */
  play(move: string, random: Random): readonly GameEvent[] {
    const { seat } = this;
    if (seat === null) throw gameOver(move);
    checkRandom(random);
    const hand = this.#hand();
    if (hand) this.#playHand(seat, hand, move, random);
    else if (move === THROW) {
      this.#events = [];
      this.#firstThrow(seat, random);
    } else throw refuse("illegal-move", "only-lancer", { received: show(move) });
    this.#advance(move === "garder", random);
    return this.#events;
  }

  /** The position as plain JSON. */
  view(): View {
    const { phase, leader, seat, pot, jetons, des, relances } = this;
    const { order, entries } = this.#round;
    const hands = this.#hands();
    if (seat !== null) hands[seat] = des;
    return {
      phase,
      round: this.#count,
      leader,
      order: [...order],
      seat,
      pot,
      jetons,
      out: jetons.map((_, at) => !this.#isIn(at)),
      hands,
      des,
      relances,
      throws: this.#round.relances + 1,
      worst: tiedFor("worst", entries)[0]?.seat ?? null,
      best: tiedFor("best", entries)[0]?.seat ?? null,
    };
  }

  /** An independent copy. */
  clone(): Partie {
    const copy = new Partie(this.#options, ACES);
    copy.#phase = this.#phase;
    copy.#pot = this.#pot;
    copy.#jetons = this.jetons;
    copy.#count = this.#count;
    copy.#round = this.#round.clone();
    copy.#dice = this.#dice.clone();
    copy.#relances = this.#relances;
    copy.#events = [...this.events];
    return copy;
  }

  /** A copy: this game has no secret. */
  observed(): Partie {
    return this.clone();
  }

  /** The hand that awaits a decision. */
  #hand(): Hand | null {
    return this.#relances > 0 ? handOf(this.#dice.valeur) : null;
  }

  #isIn(seat: number): boolean {
    return this.#pot > 0 || this.#jetons[seat] > 0;
  }

  #hands(): (Des | null)[] {
    const hands = this.#jetons.map((): Des | null => null);
    for (const { seat, hand } of this.#round.entries) hands[seat] = hand.des;
    return hands;
  }

  #openRound(leader: number): Round {
    const seats = this.#jetons.map((_, step, all) => (leader + step) % all.length);
    this.#phase = this.#pot > 0 ? "charge" : "decharge";
    this.#events.push({ type: "round", round: ++this.#count, phase: this.#phase, leader });
    const order = seats.filter((seat) => this.#isIn(seat));
    return new Round(order, this.#phase === "charge" ? 0 : RELANCES);
  }

  #firstThrow(seat: number, random: Random): void {
    const { des } = this.#dice.jeter(random);
    this.#relances = this.#round.relances;
    this.#events.push({ type: "lancer", seat, des, relances: this.#relances });
  }

  #playHand(seat: number, hand: Hand, move: string, random: Random): void {
    const { positions, thrown } = choiceOf(hand, move);
    if (positions.length > 0) {
      const { des } = this.#dice.jeter(random, positions);
      this.#events = [{ type: "relance", seat, thrown, des, relances: --this.#relances }];
    } else {
      const throws = this.#round.relances - this.#relances + 1;
      this.#events = [{ type: "garder", seat, des: hand.des, throws, leads: seat === this.leader }];
    }
  }

  /** Ends the turn if it is over, and each following one that leaves no choice. */
  #advance(stood: boolean, random: Random): void {
    for (let over = stood || this.#relances === 0; over; over = this.#relances === 0) {
      this.#round.finish(rankOf(this.#dice.valeur), this.#relances);
      this.#relances = 0;
      if (this.seat === null) this.#closeRound(random);
      if (this.seat === null || this.#phase === "charge") return;
      this.#firstThrow(this.seat, random);
    }
  }

  #closeRound(random: Random): void {
    const loser = this.#pay(random);
    if (this.#pot === 0 && this.#phase === "charge") this.#events.push({ type: "pot-empty" });
    for (const seat of this.#round.order) {
      if (!this.#isIn(seat)) this.#events.push({ type: "out", seat });
    }
    const jetons = this.#jetons[loser];
    if (jetons === this.#options.pot) this.#events.push({ type: "end", loser, jetons });
    else this.#round = this.#openRound(loser);
  }

  /** Hands the stake to the round's loser, and returns their seat. */
  #pay(random: Random): number {
    const { entries } = this.#round;
    const { seat: to, hand: worst } = settle("worst", entries, random, this.#events);
    const others = entries.filter(({ seat }) => seat !== to);
    const { hand: best } = tiedFor("best", others)[0];
    const from =
      this.#phase === "charge" ? null : settle("best", others, random, this.#events).seat;
    const due = stake(best, worst);
    const paid = Math.min(due, from === null ? this.#pot : this.#jetons[from]);
    if (from === null) this.#pot -= paid;
    else this.#jetons[from] -= paid;
    this.#jetons[to] += paid;
    this.#events.push({
      type: "payment",
      from,
      to,
      paid,
      stake: due,
      best: best.des,
      hands: Object.freeze(this.#hands()),
      jetons: Object.freeze(this.jetons),
      pot: this.#pot,
    });
    return to;
  }
}
