const EIGHTHS = " ▏▎▍▌▋▊▉";

const clamp = (share: number) => Math.min(1, Math.max(0, share));

/** A chart's bar for a share from 0 to 1, exactly `columns` wide. */
export function bar(share: number, columns: number, plain: boolean): string {
  const room = Math.max(0, columns);
  if (plain) return "#".repeat(Math.round(clamp(share) * room)).padEnd(room);
  const eighths = Math.round(clamp(share) * room * 8);
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths % 8].trim()).padEnd(room);
}

/** A gauge that shows its empty part too. It looks empty only at 0, and full only at 1. */
export function gauge(share: number, columns: number, plain: boolean): string {
  const room = Math.max(0, columns);
  const nearest = Math.round(clamp(share) * room);
  const partial = share > 0 && share < 1 && room > 1;
  const full = partial ? Math.min(room - 1, Math.max(1, nearest)) : nearest;
  return (plain ? "#" : "█").repeat(full) + (plain ? "." : "░").repeat(room - full);
}
