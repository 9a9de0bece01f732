import { joined, type Line, type Span, spans } from "./line.js";
import { pad, split, width } from "./measure.js";

function wordsOf(line: Line): Span[][] {
  const words: Span[][] = [[]];
  for (const { text, styles } of spans(line)) {
    // French sets a space before some punctuation, which must not start a line.
    for (const [i, piece] of text.split(/ (?![:;!?»])/).entries()) {
      if (i > 0) words.push([]);
      words[words.length - 1].push({ text: piece, styles });
    }
  }
  return words;
}

/** A line broken at its spaces into lines of at most so many columns. */
export function wrap(line: Line, columns: number): Line[] {
  // Two columns hold any character, so each pass below makes progress.
  const room = Math.max(2, columns);
  if (width(line) <= room) return [line];
  const lines: Line[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (let word of wordsOf(line)) {
    if (used + 1 + width(word) <= room) {
      lines[lines.length - 1].push(" ", word);
      used += 1 + width(word);
      continue;
    }
    while (width(word) > room) {
      const [head, rest] = split(word, room);
      if (width(head) === 0) break;
      lines.push([head]);
      word = rest;
    }
    lines.push([word]);
    used = width(word);
  }
  return lines;
}

/** Items set on as few lines as fit, none of them broken. */
export function flow(items: readonly Line[], columns: number, gap = "  "): Line[] {
  const lines: Line[] = [];
  for (const item of items) {
    const longer = lines.length > 0 ? [lines[lines.length - 1], gap, item] : null;
    if (longer && width(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}

/** Rows of cells in aligned columns. `align` has a letter per column, `l` or `r`; `l` if none. */
export function table(rows: readonly (readonly Line[])[], align = "", gap = "  "): Line[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, width(cell));
  }
  return rows.map((row) => {
    const cells = row.map((cell, i) => {
      if (align[i] === "r") return pad(cell, widths[i], "right");
      return i === row.length - 1 ? cell : pad(cell, widths[i]);
    });
    return joined(cells, gap);
  });
}

/** Blocks of lines set side by side. */
export function beside(blocks: readonly (readonly Line[])[], gap = "  "): Line[] {
  const height = Math.max(0, ...blocks.map((block) => block.length));
  const rows = Array.from({ length: height }, (_, y) => blocks.map((block) => block[y] ?? ""));
  return table(rows, "", gap);
}
