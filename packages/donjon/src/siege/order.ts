/** The move that ends a nuit's orders. */
export const FIN = "fin";

/** A move that sends one guard somewhere. */
export interface Order {
  /** The move, as `play` takes it. */
  readonly move: string;
  readonly matricule: string;
  /** `null` for the caserne. */
  readonly couloir: string | null;
}

const quote = (name: string) => (/[\s"'\p{Cc}]/u.test(name) ? JSON.stringify(name) : name);

/** The move that sends a guard to a corridor, or with `null` to the caserne. */
export function spell(matricule: string, couloir: string | null): string {
  if (couloir === null) return `caserne ${quote(matricule)}`;
  return `affecter ${quote(matricule)} ${quote(couloir)}`;
}

/** A guard as a sentence names it: names may be shared, and matricules say little. */
export function label({ nom, matricule }: { nom: string; matricule: string }): string {
  return nom === matricule ? nom : `${nom} (${matricule})`;
}
