// Finds the records that cover the situation in a query, from the cues in `stepdice_site/reference/topics.yaml`.

import { isStopWord, splitWords, stemWord } from "./tokenizer.js";

/**
 * @typedef {object} Topic
 * @property {number[][]} records The indexes of the records of each entry id, the best answer first.
 * @property {string[][][]} cues Each cue is a list of parts, and each part a list of alternative phrases.
 */

// A phrase matches across these words, so that "knock out" matches "knock the guy out".
const FILLER_WORDS = new Set("a an the my your his her him their them our its someone somebody something guy".split(" "));
const MAX_PHRASE_WORDS = 4;
// The strength of a topic whose cues match none of the query's content words. It is 1 if they match all.
const MIN_STRENGTH = 0.45;
const LATER_ENTRY_WEIGHT = 0.85;

/** @param {string} text */
function splitWithoutFillers(text) {
  return splitWords(text).filter((word) => !FILLER_WORDS.has(word));
}

/**
 * Returns a function that gives the strength, from 0 to 1, of each record that a query's topics name.
 * @param {Topic[]} topics
 */
export function createTopicMatcher(topics) {
  const stemmedTopics = topics.map(({ records, cues }) => ({
    records,
    cues: cues.map((parts) => parts.map((phrases) => phrases.map((phrase) => splitWithoutFillers(phrase).map(stemWord).join(" ")))),
  }));
  return (/** @type {string} */ query) => {
    const words = splitWithoutFillers(query);
    const stems = words.map(stemWord);
    const contentWordCount = words.filter((word) => !isStopWord(word)).length || 1;
    /** @type {Map<string, number[]>} The indexes in `words` of every phrase in the query. */
    const indexesByPhrase = new Map();
    for (let start = 0; start < stems.length; start++) {
      for (let end = start + 1; end <= Math.min(start + MAX_PHRASE_WORDS, stems.length); end++) {
        indexesByPhrase.set(stems.slice(start, end).join(" "), Array.from({ length: end - start }, (_, offset) => start + offset));
      }
    }

    /** @type {Map<number, number>} */
    const strengths = new Map();
    for (const { records, cues } of stemmedTopics) {
      const matchedCues = cues.filter((parts) => parts.every((phrases) => phrases.some((phrase) => indexesByPhrase.has(phrase))));
      if (!matchedCues.length) continue;
      const matchedIndexes = new Set(matchedCues.flat(2).flatMap((phrase) => indexesByPhrase.get(phrase) ?? []));
      const coverage = [...matchedIndexes].filter((index) => !isStopWord(words[index])).length / contentWordCount;
      const strength = MIN_STRENGTH + (1 - MIN_STRENGTH) * coverage;
      for (const [rank, recordIndexes] of records.entries()) {
        for (const index of recordIndexes) strengths.set(index, Math.max(strengths.get(index) ?? 0, strength * (rank ? LATER_ENTRY_WEIGHT : 1)));
      }
    }
    return strengths;
  };
}
