import { refusals } from "@games/core/kit";

type Received = { received: string };
type Choice = Received & { allowed: readonly string[] };
type Named = Received & { name: string };

/** This package's refusals in English. */
export const wordings = {
  "illegal-move": {
    over: (d: Received) => `The game is over, so ${d.received} cannot be played.`,
    unknown: (d: Choice) => `${d.received} is not an order; try ${d.allowed.join(", ")}.`,
    "off-board": (d: Choice) =>
      `${d.received} would leave the plateau; try ${d.allowed.join(", ")}.`,
    "no-charge": (d: Choice) => `No charge is left for ${d.received}; try ${d.allowed.join(", ")}.`,
    "out-of-reach": (d: Received & { x: number; y: number; min: number; max: number }) =>
      `${d.received} is out of reach: pick a cell of the plateau ${d.min === d.max ? d.min : `${d.min} to ${d.max}`} steps from ${d.x} ${d.y}.`,
  },
  "invalid-option": {
    "unknown-kind": (d: Choice) =>
      `Unknown kind of pion ${d.received}; the kinds are ${d.allowed.join(", ")}.`,
    "unknown-ability": (d: Choice) =>
      `Unknown ability ${d.received}; the abilities are ${d.allowed.join(", ")}.`,
    "not-a-list": (d: Received & { option: string }) =>
      `${d.option} must be a list, not ${d.received}.`,
    "not-a-record": (d: Received & { option: string }) =>
      `${d.option} must be an object, not ${d.received}.`,
    "unknown-field": (d: Choice & { option: string }) =>
      `${d.option} has no field ${d.received}; its fields are ${d.allowed.join(", ")}.`,
    "shared-cell": (d: { x: number; y: number }) =>
      `The position has two pions on ${d.x} ${d.y}; each needs a cell of its own.`,
    "players-differ": (d: { received: number; expected: number }) =>
      `players is ${d.received}, but the position has ${d.expected} joueur(s).`,
    "unknown-rules": (d: Received & { newest: number }) =>
      `This version plays rules 1 to ${d.newest}, not ${d.received}.`,
  },
  "invalid-argument": {
    cell: (d: Received & { last: number }) =>
      `A cell is { x, y } with integers from 0 to ${d.last}, not ${d.received}.`,
    "no-joueur": () => "No joueur has an order to give.",
  },
  "invalid-extension": {
    field: (d: Received & { field: string; expected: string }) =>
      `${d.field} must be ${d.expected}, not ${d.received}.`,
    duplicate: (d: Received & { field: string }) =>
      `${d.field} ${d.received} is taken; each must be different.`,
    destination: (d: Named) => `${d.name} must move to a cell of the plateau, not ${d.received}.`,
    effect: (d: Named) =>
      `${d.name} must return a list of effects, each a target and whole amounts, not ${d.received}.`,
    revive: (d: Named) => `${d.name} must revive with a whole vitalité above 0, not ${d.received}.`,
  },
};

/** Makes one of this package's refusals. */
export const refuse = /* @__PURE__ */ refusals(wordings);
