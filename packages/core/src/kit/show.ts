const LONGEST = 60;

/** Any value as a short piece of a message: text is quoted and escaped, long values are cut. */
export function show(value: unknown): string {
  if (typeof value === "function") return "function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  const whole = String(value);
  const short = whole.length > LONGEST ? `${whole.slice(0, LONGEST)}…` : whole;
  return typeof value === "string" ? JSON.stringify(short) : short;
}
