import { isUtf8 } from "node:buffer";

/** The encodings in which editors save text. */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

// Windows-1252 differs from Latin-1 from 0x80 to 0x9f. Node's own decoder gets these wrong in
// some releases.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function detect(bytes: Buffer): Encoding {
  // Without a mark, UTF-16 shows by the zero beside a first character that is ASCII.
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] > 0 && bytes[1] === 0))
    return "utf-16le";
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] > 0))
    return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** A text file's content, however an editor saved it. A byte order mark stays at its start. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const encoding = detect(bytes);
  const text =
    encoding === "windows-1252"
      ? bytes
          .toString("latin1")
          .replace(/[\x80-\x9f]/g, (c) => WINDOWS_1252[c.charCodeAt(0) - 0x80])
      : new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  return { text, encoding };
}
