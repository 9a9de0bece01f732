/** Deep equality that tells apart what JSON would blur: `undefined`, `NaN`, −0, classes. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) {
    return Object.is(a, b);
  }
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => Object.hasOwn(b, key) && same(value, Reflect.get(b, key)))
  );
}

/** Whether a value comes back from JSON exactly as it went in. */
export function survivesJson(value: unknown): boolean {
  try {
    return same(value, JSON.parse(JSON.stringify(value)));
  } catch {
    return false;
  }
}
