// A registered symbol is the same in every copy of this package, where `instanceof` is not.
const BRAND = /* @__PURE__ */ Symbol.for("@games/core/GamesError");

/** A refusal: bad input, as opposed to a bug. Its English message names the cause. */
export class GamesError extends Error {
  override readonly name = "GamesError";
  /** A stable name for the kind of refusal, such as `illegal-move`. */
  readonly code: string;
  /** Plain JSON to word the refusal in any language; `reason` narrows the code. */
  readonly data: Readonly<Record<string, unknown>>;

  constructor(code: string, message: string, data: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    this.data = data;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Recognises a `GamesError` from any copy of this package. */
  static is(value: unknown): value is GamesError;
  /** Recognises one with this code. */
  static is<Code extends string>(value: unknown, code: Code): value is GamesError & { code: Code };
  static is(value: unknown, code?: string): boolean {
    if (typeof value !== "object" || value === null || !(BRAND in value)) return false;
    return code === undefined || ("code" in value && value.code === code);
  }
}
