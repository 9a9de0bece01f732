import { Session } from "@games/core";
import { catalog, type GameId } from "../../catalog.js";
import { type Context, seedFlag } from "../../context.js";
import { play } from "../../play/loop.js";
import { loadBots } from "../../setup/bots.js";
import { readSetup, seatBot } from "../../setup/setup.js";

/** `games 421`, `games 421 cafe`, `games borodino` and `games donjon`: starts a game. */
export async function playGame(id: GameId, given: Context): Promise<void> {
  const listing = catalog[id];
  const library = await listing.library();
  let context = given;
  let setup = await readSetup(listing, library, context);
  if (
    listing.flags.includes("lancers") &&
    context.terminal &&
    !context.json &&
    !context.flags.lancers
  ) {
    const { askOptions } = await import("../menu/ask-options.js");
    context = await askOptions(listing, library, context, ["lancers"]);
    setup = await readSetup(listing, library, context);
  }
  const bots = await loadBots(setup.seats, library, context.lang);
  // Even with no seat for it, a mistyped bot deserves to be told.
  if (bots.length === 0) await loadBots(seatBot([{}], context), library, context.lang);
  const seed = seedFlag(context.flags);
  const session = Session.start(library.game, setup.options, { seed, seats: setup.seats });
  const saved = context.terminal || context.flags.save !== undefined;
  const saver = saved ? (await import("../../saves/saver.js")).startSaving(id, context) : undefined;
  await play({ listing, library, session, context, saver }, bots);
}
