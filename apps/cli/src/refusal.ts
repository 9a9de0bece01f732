/** Exit statuses other than success. */
export const Status = {
  /** A file is missing, invalid or cannot be written, input ended early, or a bot failed. */
  failed: 1,
  /** A bad flag, value or expression. */
  usage: 2,
  /** Ctrl-C. */
  interrupted: 130,
} as const;

/** Ends the command with lines on stderr, already in the user's language. */
export class Refusal extends Error {
  readonly status: number;
  readonly lines: readonly string[];

  constructor(status: number, ...lines: string[]) {
    super(lines.join("\n"));
    this.status = status;
    this.lines = lines;
  }
}
