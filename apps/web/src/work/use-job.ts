import { useEffect, useMemo, useState } from "preact/hooks";
import type { Input, JobName, Output } from "./jobs.js";
import { Workshop } from "./workshop.js";

const workshop = new Workshop(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** A job, as it stands for the present input. */
export interface Job<Name extends JobName> {
  readonly busy: boolean;
  readonly output?: Output<Name>;
  readonly error?: unknown;
  /** The latest output for any input, to show while the next is worked out. */
  readonly latest?: Output<Name>;
}

/** Runs a job in the worker, unless `input` is `null`. A new input cancels the old one's job. */
export function useJob<Name extends JobName>(name: Name, input: Input<Name> | null): Job<Name> {
  // Every job has one or two arguments.
  const asked = useMemo(() => input, [input?.[0], input?.[1]]);
  const [done, setDone] = useState<{ asked: unknown; output?: Output<Name>; error?: unknown }>();
  useEffect(() => {
    if (!asked) return;
    const wanted = new AbortController();
    workshop.run(name, asked, wanted.signal).then(
      (output) => setDone({ asked, output }),
      (error) => setDone({ asked, error }),
    );
    return () => wanted.abort();
  }, [name, asked]);
  const latest = done?.output;
  if (!asked || done?.asked !== asked) return { busy: asked !== null, latest };
  return { busy: false, output: done.output, error: done.error, latest };
}
