import { rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { folderEntries, savesFolder } from "./folder.js";

// A running game marks its automatic save with an empty file that bears its process number. A
// lock that expires by age would keep a killed game from being resumed at once.

function isAlive(marker: string, pid: number): boolean {
  // After a restart the number may be another program's.
  const marked = statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (marked < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function rivalMarkers(file: string): { marker: string; alive: boolean }[] {
  return folderEntries().flatMap((name) => {
    const [, save, pid] = /^\.(.*)\.(\d+)\.playing$/.exec(name) ?? [];
    if (save !== basename(file) || Number(pid) === process.pid) return [];
    const marker = join(savesFolder(), name);
    return [{ marker, alive: isAlive(marker, Number(pid)) }];
  });
}

/** Whether another running game is saving to this automatic save. */
export function isClaimed(file: string): boolean {
  return rivalMarkers(file).some(({ alive }) => alive);
}

/** Takes an automatic save until this process ends. False if another game has it. */
export function claim(file: string): boolean {
  if (dirname(resolve(file)) !== savesFolder()) return true;
  const own = join(savesFolder(), `.${basename(file)}.${process.pid}.playing`);
  try {
    writeFileSync(own, "");
  } catch {
    // Then the save cannot be written either, and the player will hear of that.
    return true;
  }
  process.on("exit", () => rmSync(own, { force: true }));
  // Marking before looking means that of two games starting together, at least one sees the other.
  const rivals = rivalMarkers(file);
  for (const { marker, alive } of rivals) if (!alive) rmSync(marker, { force: true });
  return !rivals.some(({ alive }) => alive);
}
