import { Status } from "./refusal.js";

let windDown: (() => void) | undefined;

/** Lets a command wind down by itself at the next Ctrl-C. A second one still ends it at once. */
export function onInterrupt(handler: () => void): void {
  windDown = handler;
}

/** Answers Ctrl-C. Ending through `process.exit` restores the terminal and releases any lock. */
export function interrupt(): void {
  if (!windDown) process.exit(Status.interrupted);
  windDown();
  windDown = undefined;
}
