// Selects the table row whose range of numbers contains the number in a query.

/** @typedef {[heading: string, minimum: number | null, maximum: number | null]} Band Null is an open end. */

/**
 * Returns the only number in `query` and the rest of `query`. Dice, 7-1 and the name of a band, such as "< 10", do not count.
 * @param {string} query
 * @returns {[number: number, rest: string] | undefined}
 */
export function extractNumber(query) {
  const text = query.replace(/(?<=\d),(?=\d{3}\b)/g, "").replaceAll("−", "-");
  const matches = [...text.matchAll(/-?\d+(?:\.\d+)?/g)];
  if (matches.length !== 1 || /(?<![a-z])d\d|[<>≤≥]/i.test(text)) return undefined;
  return [Number(matches[0][0]), text.replace(matches[0][0], " ")];
}

/**
 * Returns the index of the band that contains `number`, or -1. Of several, such as "< 10" and "< 20", it is the tightest.
 * @param {(Band | undefined)[]} bands
 * @param {number} number
 */
export function findBandIndex(bands, number) {
  const distances = bands.map((band) => {
    if (!band) return Infinity;
    const distance = Math.min(number - (band[1] ?? -Infinity), (band[2] ?? Infinity) - number);
    return distance < 0 ? Infinity : distance;
  });
  const minDistance = Math.min(...distances);
  // Where two bands share a bound, the later one starts at it.
  return minDistance === Infinity ? -1 : distances.lastIndexOf(minDistance);
}
