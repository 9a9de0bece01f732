import { isRecord, show } from "@games/core/kit";
import { speller, squash } from "../names/spelling.js";
import type { Fault, Flaw } from "../refusals.js";
import { isBlank } from "./scalars.js";
import { FIELDS, type Field } from "./shape.js";

/** The field that a typed key means, at any level of a dungeon's data. */
export function fieldOf(key: string): Field | null {
  const wanted = squash(key);
  const fields = [...FIELDS.donjon, ...FIELDS.couloir, ...FIELDS.garde];
  return fields.find((field) => field.toLowerCase() === wanted) ?? null;
}

/** One mapping of a dungeon's data: its values by field, and where to report their faults. */
export interface Entry {
  /** The value as it was typed. */
  get(field: Field): unknown;
  /** The path to a field, by its key as it was typed. */
  path(field: Field): Fault["path"];
  /** Whether a field can be read. If it is missing, that is reported. */
  require(field: Field): boolean;
  /** Reports a fault in a field's value. */
  report(field: Field, flaw: Flaw, nearest?: string | null): void;
}

/** In YAML, `{ longueur: 12,5 }` is a longueur of 12, then a key `5` with no value. */
function decimalComma(key: string, typed: Record<string, unknown>, longueur: unknown): Flaw | null {
  // Objects list their numeric keys first, so where the key was typed cannot be known.
  if (!/^\d{1,20}$/.test(key) || !isBlank(typed[key])) return null;
  const whole = typeof longueur === "object" ? "" : String(longueur).trim();
  if (!/^\d{1,20}$/.test(whole)) return null;
  return { reason: "decimal-comma", data: { whole, decimals: key } };
}

/** Makes a reader of the mappings that have these fields. It adds what is wrong to `faults`. */
export function entryReader(allowed: readonly Field[], faults: Fault[]) {
  const nearestField = speller(allowed);
  // A large file repeats the same few keys.
  const meanings = new Map<string, Field | null>();
  const meaning = (key: string) => {
    if (!meanings.has(key)) meanings.set(key, fieldOf(key));
    return allowed.find((field) => field === meanings.get(key));
  };
  const add = (path: Fault["path"], flaw: Flaw, nearest: string | null = null) =>
    faults.push({ path, ...flaw, nearest });

  return (typed: unknown, at: Fault["path"]): Entry | null => {
    if (!isRecord(typed)) {
      add(at, { reason: "not-a-mapping", data: { received: show(typed), allowed: [...allowed] } });
      return null;
    }
    const keys = new Map<Field, string>();
    const get = (field: Field) => (keys.has(field) ? typed[keys.get(field) as string] : undefined);
    const path = (field: Field) => [...at, keys.get(field) ?? field];
    const strays: string[] = [];
    for (const key of Object.keys(typed)) {
      const field = meaning(key);
      if (!field) strays.push(key);
      else if (!keys.has(field)) keys.set(field, key);
      else add([...at, key], { reason: "duplicate-key", data: { field, received: show(key) } });
    }
    // One slip makes one fault: a field whose key is misspelt is not also missing.
    const excused: (string | null)[] = [];
    for (const key of strays) {
      const comma = decimalComma(key, typed, get("longueur"));
      const nearest = comma ? null : nearestField(key);
      const data = { received: show(key), allowed: [...allowed] };
      add([...at, key], comma ?? { reason: "unknown-key", data }, nearest);
      if (comma) keys.delete("longueur");
      excused.push(comma ? "longueur" : nearest);
    }
    return {
      get,
      path,
      require(field) {
        if (keys.has(field)) return true;
        if (!excused.includes(field)) add(at, { reason: "missing-key", data: { field } });
        return false;
      },
      report: (field, flaw, nearest) => add(path(field), flaw, nearest),
    };
  };
}
