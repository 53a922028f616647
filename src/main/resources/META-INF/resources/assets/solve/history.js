/**
 * @typedef {{code: string, language: string, on: string, input: string}} Draft
 * @typedef {Draft & {at: number}} Version `at` is when it was last edited, or 0 if that is unknown.
 */

const MAX_VERSIONS = 20;
/** For all but the newest, which may be as large as a draft. */
const MAX_CHARACTERS = 600_000;
/** So many of the newest stay, even if they differ only in their input. */
const RECENT = 5;

/**
 * Adds versions to a history, which has the oldest first, and keeps that short.
 * @param {Version[]} history
 * @param {Version[]} added
 * @returns {Version[]}
 */
export function remember(history, ...added) {
  const all = [...history, ...added.map(({ code, language, on, input, at }) => ({ code, language, on, input, at }))];
  const kept = all.filter((version, index) => !all.slice(index + 1).some((later) => sameText(version, later)));

  while (kept.length > MAX_VERSIONS) {
    // Trying many inputs on one program must not push other programs out.
    const repeated = kept
      .slice(0, -RECENT)
      .findIndex(({ code }, index) => kept.slice(index + 1).some((later) => later.code === code));
    kept.splice(Math.max(0, repeated), 1);
  }
  for (;;) {
    const sizes = kept.slice(0, -1).map(({ code, input }) => code.length + input.length);
    if (sizes.reduce((sum, size) => sum + size, 0) <= MAX_CHARACTERS) return kept;
    kept.splice(sizes.indexOf(Math.max(...sizes)), 1);
  }
}

/**
 * @param {Draft} one
 * @param {Draft} other
 */
export function sameText(one, other) {
  return one.code === other.code && one.input === other.input;
}

/**
 * Whether one edit took out a good part of a text, as pasting over it does.
 * @param {string} before
 * @param {string} after
 */
export function cutsMuch(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const removed = before.length - head - tail;
  return removed > 1 && removed >= Math.min(200, before.length / 4);
}
