// Controls drive a terminal; line separators and direction overrides rearrange what it shows.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal can only display: each control character becomes a visible mark. */
export function printable(text: string): string {
  return text.replace(UNSAFE, "\ufffd");
}

/** JSON in which the controls that JSON allows raw are escaped too. It parses to the same value. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
