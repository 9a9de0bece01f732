import type { GameFlag, Library, Listing } from "../../catalog.js";
import type { Context } from "../../context.js";
import { loadBots } from "../../setup/bots.js";
import { readSetup } from "../../setup/setup.js";
import { promptsFor } from "./prompts.js";
import { words } from "./words.js";

/** What a person can be asked before a game. */
export type Question = keyof typeof words.en.questions & (GameFlag | "players");

/** Asks for some of a game's flags, each again until it is valid. Returns the context with them. */
export async function askOptions(
  listing: Listing,
  library: Library,
  given: Context,
  questions: readonly Question[],
): Promise<Context> {
  const prompts = await promptsFor(given);
  const w = words[given.lang];
  const usual: Record<string, unknown> = {
    ...(library.game.options({}) as object),
    players: listing.players,
    file: "",
  };
  let context = given;
  for (const name of questions) {
    const withAnswer = (answer: string) =>
      answer === "" ? context : { ...context, flags: { ...context.flags, [name]: answer } };
    const check = async (answer: string) => {
      const { seats } = await readSetup(listing, library, withAnswer(answer));
      await loadBots(seats, library, given.lang);
    };
    const answer =
      name === "difficulty"
        ? await prompts.choose(w.questions[name], w.difficulties, String(usual[name]))
        : await prompts.text(w.questions[name], String(usual[name]), check);
    context = withAnswer(answer);
  }
  return context;
}
