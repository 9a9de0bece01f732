/** What `greedy` cares about, in units of the logarithm of vitalité. */
export const TASTES = {
  /** The cost of dying, and of spending a renaissance. */
  death: 4,
  renaissance: 1.5,
  /** The gain of a victory, for the force that it brings, and more if the loser had to go. */
  victory: 0.3,
  contender: 0.1,
  /** The cost of spending a charge. */
  jump: 0.3,
  /** The pull of a prey one step away, as a share of its worth, and its fading at each step. */
  pull: 0.6,
  fading: 0.75,
  /** How much more a prey that stays still pulls. */
  still: 1.2,
  /** The pull of the other prey, beside the best. */
  others: 0.1,
  /** The cost of standing next to a pion that would win. */
  threat: 0.03,
  /** The gain of each ring towards the centre, and as much again for each winter stage. */
  centre: 0.002,
  shelter: 0.005,
};
