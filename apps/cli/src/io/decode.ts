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

/** Whether an encoding can hold a character. */
export function canEncode(character: string, encoding: Encoding): boolean {
  if (encoding !== "windows-1252") return !/\p{Surrogate}/u.test(character);
  return /[^\x80-\x9f\u0100-\uffff]/.test(character) || WINDOWS_1252.includes(character);
}

/** The reverse of `decode`, for text whose characters the encoding can hold. */
export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  if (encoding !== "windows-1252") return Buffer.from(text, encoding);
  const toByte = (c: string) => String.fromCharCode(0x80 + WINDOWS_1252.indexOf(c));
  return Buffer.from(text.replace(/[\u0100-\uffff]/g, toByte), "latin1");
}
