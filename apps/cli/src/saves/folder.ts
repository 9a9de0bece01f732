import { randomBytes } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** Where automatic saves go: `GAMES_HOME`, or the platform's folder for a program's state. */
export function savesFolder(): string {
  if (process.env.GAMES_HOME) return resolve(process.env.GAMES_HOME);
  const paths = envPaths("games", { suffix: "" });
  // On Linux `log` is the XDG state folder; elsewhere it is a place that cleaners empty.
  return process.platform === "darwin" || process.platform === "win32" ? paths.data : paths.log;
}

/** A path for a new automatic save, which no other game will pick. */
export function newSavePath(game: string): string {
  const day = new Date().toISOString().slice(0, 10);
  return join(savesFolder(), `${game}-${day}-${randomBytes(4).toString("hex")}.json`);
}

/** The names in the folder; none if it does not exist yet. */
export function folderEntries(): string[] {
  try {
    return readdirSync(savesFolder());
  } catch {
    return [];
  }
}

/** The automatic saves, the newest first. */
export function listSaves(): { file: string; modified: Date }[] {
  return folderEntries()
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => {
      const file = join(savesFolder(), name);
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats?.isFile() ? [{ file, modified: stats.mtime, time: stats.mtimeMs }] : [];
    })
    .sort((a, b) => b.time - a.time);
}
