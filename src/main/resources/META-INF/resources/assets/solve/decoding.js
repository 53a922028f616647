const UNREADABLE = /\uFFFD/g;
const NOT_ASCII = /[\u0080-\uFFFC]/g;

/** Some MS949 syllables, such as 홀 and 짝, are valid UTF-8 too, for signs that almost nobody types. */
const MISREAD_HANGUL = /[\u00A6\u01E1-\u01FF\u0221-\u023F]/g;

/**
 * Reads a file by the rules of Decoding.java: UTF-8 or UTF-16 by its mark, else whichever of UTF-8
 * and Korean Windows's encoding fits better.
 * @param {ArrayBuffer} bytes
 */
export function decode(bytes) {
  const read = (/** @type {string} */ encoding) => new TextDecoder(encoding).decode(bytes);
  const [first, second, third] = new Uint8Array(bytes);
  if (first === 0xff && second === 0xfe) return read("utf-16le");
  if (first === 0xfe && second === 0xff) return read("utf-16be");
  const utf8 = read("utf-8");
  if (first === 0xef && second === 0xbb && third === 0xbf) return utf8;

  const faults = count(UNREADABLE, utf8);
  const misread = count(MISREAD_HANGUL, utf8);
  if (faults === 0 ? misread === 0 : count(NOT_ASCII, utf8) - misread > faults) return utf8;
  const korean = read("euc-kr");
  const koreanFaults = count(UNREADABLE, korean);
  return koreanFaults === 0 || koreanFaults * 2 < faults ? korean : utf8;
}

/**
 * @param {RegExp} pattern
 * @param {string} text
 */
function count(pattern, text) {
  return text.match(pattern)?.length ?? 0;
}
