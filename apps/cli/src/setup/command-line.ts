import type { Library, Listing } from "../catalog.js";
import { spellPlayers } from "./players.js";
import type { Setup } from "./setup.js";

/** A word as a POSIX shell needs it. */
export function quote(word: string): string {
  return /^[\p{L}\p{N}_.,:/@%+=-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * The shortest command that starts this game again. `null` if flags cannot say it, as for a
 * dungeon whose `file` is no longer known.
 */
export function commandLine(
  listing: Listing,
  { game }: Library,
  { options, seats }: Setup,
  seed: string,
  file?: string,
): string | null {
  const words = ["games", listing.command];
  const wanted: Record<string, unknown> = { ...options };
  const said: Record<string, unknown> = listing.players ? { players: seats.length } : {};
  if (file !== undefined) {
    words.push("--file", quote(file));
    said.donjon = wanted.donjon;
  }
  for (const name of listing.flags) {
    const implied = (game.options(said) as Record<string, unknown>)[name];
    // Without --lancers a terminal would ask.
    if (name !== "lancers" && same(implied, wanted[name])) continue;
    said[name] = wanted[name];
    words.push(wanted[name] === false ? `--no-${name}` : `--${name} ${wanted[name]}`);
  }
  if (!same(game.options(said), wanted)) return null;

  const bot = seats[0]?.bot;
  const oneBot = bot !== undefined && seats.every((seat) => seat.bot === bot);
  const usual = listing.players ?? "1";
  const players = oneBot ? String(seats.length) : spellPlayers(seats);
  if (players !== (oneBot ? String(usual.split(",").length) : usual)) {
    words.push("--players", quote(players));
  }
  if (oneBot) words.push("--bot", quote(bot));
  return [...words, "--seed", quote(seed)].join(" ");
}
