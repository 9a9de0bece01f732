import type { Bot } from "@games/core";
import { randomBot, readsOnly } from "@games/core/kit";
import { deploy } from "./deploy.js";
import type { Outlook } from "./deployment.js";
import { FIN, spell } from "./order.js";
import type { Party } from "./party.js";
import type { Siege } from "./siege.js";
import type { GardeView, View } from "./view.js";

/** A corridor's name, or `null` for the caserne. */
type Place = string | null;

// A pure memo: the moves of one night all ask the same question.
let last: { question: string; answer: readonly number[] } | undefined;

/** The best place tonight for each guard, among those that `allows` leaves it. */
function targets(view: View, allows: (garde: GardeView, place: Place) => boolean): Place[] {
  const fronts = (parties: Party[]) =>
    parties.flatMap(({ couloir, strength }) =>
      view.couloirs
        .filter(({ nom }) => nom === couloir)
        .map((c) => ({ strength, cost: c.patrolCost, capacity: c.capaciteMaximale })),
    );
  const places = [...view.parties.tonight.map(({ couloir }) => couloir), null];
  const outlook: Outlook = {
    tonight: fronts(view.parties.tonight),
    tomorrow: fronts(view.parties.tomorrow),
    defenders: view.gardes.map((garde) => {
      const open = [...places.keys()].filter((place) => allows(garde, places[place]));
      // A guard stuck in a quiet corridor is as far from the fight as one in the caserne.
      const { type, puissance, energie } = garde;
      return { type, puissance, energie, places: open.length > 0 ? open : [places.length - 1] };
    }),
    goesOn: view.nuit + 1 < view.nuits,
  };
  const question = JSON.stringify(outlook);
  if (last?.question !== question) last = { question, answer: deploy(outlook) };
  return last.answer.map((place) => places[place]);
}

function canReach(garde: GardeView, place: Place): boolean {
  return place === garde.couloir || (place === null ? garde.canRest : garde.canPost);
}

/** Works out where everyone should stand tonight, and takes one step towards that. */
function expert(siege: Siege): string {
  const view = siege.view();
  // The ideal ignores where guards stand, so it stays the same while they move. Only a person's
  // earlier orders can put it out of reach.
  const ideal = targets(view, () => true);
  const isInReach = view.gardes.every((garde, index) => canReach(garde, ideal[index]));
  const wanted = isInReach ? ideal : targets(view, canReach);
  const astray = view.gardes
    .map((garde, index) => ({ garde, place: wanted[index] }))
    .filter(({ garde, place }) => place !== garde.couloir && canReach(garde, place));
  const hasRoom = (place: Place) =>
    view.couloirs.some((c) => c.nom === place && c.gardes.length < c.capaciteMaximale);

  const step =
    astray.find(({ place }) => hasRoom(place)) ?? astray.find(({ place }) => place === null);
  if (step) return spell(step.garde.matricule, step.place);
  // Full corridors that trade guards need one to go round by the caserne.
  const blocking = astray.find(({ garde }) => astray.some(({ place }) => place === garde.couloir));
  return blocking ? spell(blocking.garde.matricule, null) : FIN;
}

/** `random` plays any legal move. `expert` plans tonight and tomorrow, and draws nothing. */
export const bots: Readonly<Record<"random" | "expert", Bot<Siege>>> =
  /* @__PURE__ */ Object.freeze({
    random: randomBot,
    expert: /* @__PURE__ */ readsOnly(expert),
  });
