// Ranks search records by the sum of three scores: similarity of the query to a name, full-text relevance (MiniSearch), and topic.

import MiniSearch from "minisearch";
import { extractNumber, findBandIndex } from "./bands.js";
import { createSlangTranslator, extractTerms, isWithinOneEdit, joinWords, normalizeSpelling, splitWords } from "./tokenizer.js";
import { createTopicMatcher } from "./topics.js";

/**
 * @typedef {object} SearchRecord Written by `stepdice_site/reference/search.py`.
 * @property {keyof typeof RECORD_TYPE_WEIGHTS} sort The record's type. An "item" is an entry of a list, such as a weapon.
 *   A "part" is a row or a listed name within an entry.
 * @property {string} game
 * @property {string} address A `site:` URL.
 * @property {string} title
 * @property {string} within The title of its parent page or entry.
 * @property {string} text
 * @property {string[]} aliases
 * @property {string} [keywords] Everyday words that suggest this entry.
 * @property {string} [parent] The URL of the entry that has this row, or that this ruling is folded under.
 * @property {import("./bands.js").Band[]} [bands] The ranges of numbers that this row covers.
 *
 * @typedef {object} SearchIndex
 * @property {Record<string, {title: string, accent: string}>} games
 * @property {SearchRecord[]} records
 * @property {Record<string, string[]>} slang Informal phrases, by the term that they mean.
 * @property {import("./topics.js").Topic[]} topics
 *
 * @typedef {{record: SearchRecord, matchedTerms: string[], score: number}} SearchResult
 * @typedef {{weight: number, spellings: string[], terms: string[]}} IndexedName A record's title or alias.
 */

const RECORD_TYPE_WEIGHTS = { entry: 1, item: 1, aside: 0.85, calculator: 0.85, part: 0.7, guide: 0.55, source: 0.4 };
// A query of several words that is no record's name is a question, which a rule answers better than other records do.
const QUESTION_TYPE_WEIGHTS = { entry: 1, item: 0.75, aside: 0.7, calculator: 0.65, part: 0.5, guide: 0.45, source: 0.2 };
// A question such as "which skill is climbing" asks for an item of the list that it names.
const NAMED_LIST_ITEM_WEIGHT = 1.15;
const MIN_QUESTION_WORDS = 3;
// In a question, an entry scores at least this fraction of the score of any of its rows or rulings.
const PARENT_WEIGHT = 0.8;
const BAND_ROW_WEIGHT = 1.1;
const ALIAS_WEIGHT = 0.85;
const OTHER_GAME_WEIGHT = 0.35;
const TRANSLATED_QUERY_WEIGHT = 0.9;
// A number in a query is usually the user's own distance or score, not the name of a row.
const NUMBER_TERM_WEIGHT = 0.2;

// A short query is usually part of a name. The words of a long one describe a situation, and are spread over all fields.
const SHORT_QUERY_SCORING = { maxFullTextScore: 2, boost: { title: 3, aliases: 3, keywords: 1.5, within: 0.5 } };
const LONG_QUERY_SCORING = { maxFullTextScore: 4, boost: { title: 1.5, aliases: 1.2, keywords: 2.5, within: 0.5 } };

const EXACT_NAME_SCORE = 12;
const LIKELY_TYPO_SCORE = 7;
const UNLIKELY_TYPO_SCORE = 4;
const MAX_TERM_OVERLAP_SCORE = 4;
const MAX_TOPIC_SCORE = 3.5;

const MAX_PARTS_PER_ENTRY = 3;

/**
 * Returns `text` without separators: as spelled, and with its spelling normalized.
 * @param {string} text
 */
function buildSpellings(text) {
  const joinedText = joinWords(text);
  return [joinedText, normalizeSpelling(joinedText)];
}

/**
 * Scores `query` as an exact, prefix, substring or misspelled match of `name`.
 * @param {string} query
 * @param {string} name
 * @param {number} typoScore The score of a match within one edit.
 */
function scoreNameMatch(query, name, typoScore) {
  if (query === name) return EXACT_NAME_SCORE;
  const offset = name.indexOf(query);
  const coverage = query.length / name.length;
  const substringScore = offset === 0 ? 1 + 2 * coverage : offset > 0 && query.length > 2 ? coverage : 0;
  return Math.max(substringScore, isWithinOneEdit(query, name) ? typoScore : 0);
}

/** @param {string} term */
function getTermBoost(term) {
  return /^\d+$/.test(term) ? NUMBER_TERM_WEIGHT : 1;
}

export class SearchEngine {
  #games;
  #records;
  /** @type {IndexedName[][]} Parallel to `#records`. */
  #namesByRecord;
  /** @type {Map<string, number>} The number of occurrences of each term in all records. */
  #termCounts = new Map();
  #translateSlang;
  #matchTopics;
  /** @type {number[]} The index of each record's parent, or -1. */
  #parentIndexes;
  /** @type {Map<number, number[]>} The indexes of the rows that have bands, by the index of their entry. */
  #bandRowsByEntry;
  #knownWords;
  #fullTextIndex = new MiniSearch({
    fields: ["title", "aliases", "within", "text", "keywords"],
    tokenize: extractTerms,
    processTerm: (term) => {
      this.#termCounts.set(term, (this.#termCounts.get(term) ?? 0) + 1);
      return term;
    },
    searchOptions: { processTerm: (term) => term, weights: { prefix: 0.4, fuzzy: 0.4 } },
  });

  /** @param {SearchIndex} index */
  constructor({ games, records, slang, topics }) {
    this.#matchTopics = createTopicMatcher(topics);
    const indexesByUrl = new Map(records.map(({ address }, index) => /** @type {const} */ ([address, index])).reverse());
    this.#parentIndexes = records.map(({ parent }) => indexesByUrl.get(parent ?? "") ?? -1);
    this.#bandRowsByEntry = new Map();
    for (const [index, parentIndex] of this.#parentIndexes.entries()) {
      if (records[index].bands) this.#bandRowsByEntry.set(parentIndex, [...(this.#bandRowsByEntry.get(parentIndex) ?? []), index]);
    }
    this.#translateSlang = createSlangTranslator(slang);
    this.#games = Object.entries(games);
    this.#records = records;
    this.#knownWords = new Set(records.flatMap(({ title, aliases, text }) => [title, ...aliases, text].flatMap(splitWords)));
    this.#namesByRecord = records.map(({ title, aliases }) =>
      [title, ...aliases].map((name, index) => ({
        weight: index ? ALIAS_WEIGHT : 1,
        spellings: buildSpellings(name),
        terms: extractTerms(name),
      })),
    );
    this.#fullTextIndex.addAll(
      records.map(({ sort: recordType, game, title, aliases, within, text, keywords }, id) => ({
        id,
        title,
        // The aliases of a part only repeat the name of its parent entry.
        aliases: recordType === "part" ? "" : [...new Set(aliases.flatMap(splitWords))].join(" "),
        within: `${within} ${games[game]?.title ?? ""}`,
        text,
        keywords,
      })),
    );
  }

  /**
   * @param {string} query
   * @param {string} currentGame Its records rank higher, unless `query` names another game.
   * @returns {SearchResult[]} In descending order of score.
   */
  search(query, currentGame) {
    if (!joinWords(query)) return [];
    const [game, subject] = this.#extractGame(query) ?? [currentGame, query];
    const { scores, matchedTerms, hasNameMatch } = this.#scoreWithSlang(query, subject);
    const isQuestion = !hasNameMatch && splitWords(subject).length >= MIN_QUESTION_WORDS;
    if (isQuestion) {
      for (const [index, parentIndex] of this.#parentIndexes.entries()) {
        if (parentIndex >= 0) scores[parentIndex] = Math.max(scores[parentIndex], PARENT_WEIGHT * scores[index]);
      }
    }
    for (const [index, strength] of this.#matchTopics(subject)) scores[index] += MAX_TOPIC_SCORE * strength;
    const typeWeights = isQuestion ? QUESTION_TYPE_WEIGHTS : RECORD_TYPE_WEIGHTS;
    const queryTerms = extractTerms(`${subject} ${this.#translateSlang(subject)}`);
    for (const [index, { sort, within }] of this.#records.entries()) {
      if (!scores[index]) continue;
      const namesItsList = isQuestion && sort === "item" && queryTerms.includes(extractTerms(within)[0]);
      scores[index] *= namesItsList ? NAMED_LIST_ITEM_WEIGHT : typeWeights[sort];
    }
    this.#applyBandScores(subject, scores);

    /** @type {Map<string, number>} */
    const partCountsByEntry = new Map();
    return this.#records
      .flatMap((record, index) => {
        const score = scores[index] * (game && record.game && record.game !== game ? OTHER_GAME_WEIGHT : 1);
        return score ? { record, matchedTerms: matchedTerms[index] ?? [], score } : [];
      })
      .sort((a, b) => b.score - a.score)
      .filter(({ record }) => {
        if (record.sort !== "part") return true;
        const partCount = (partCountsByEntry.get(record.game + record.within) ?? 0) + 1;
        partCountsByEntry.set(record.game + record.within, partCount);
        return partCount <= (isQuestion ? 1 : MAX_PARTS_PER_ENTRY);
      });
  }

  /**
   * Scores the query as typed and with its slang translated, and keeps each record's higher score.
   * @param {string} query
   * @param {string} subject `query` without the title of a game.
   */
  #scoreWithSlang(query, subject) {
    const result = this.#scoreRecords([...new Set([query, subject])], subject);
    const translation = this.#translateSlang(subject);
    if (translation === splitWords(subject).join(" ")) return result;
    const { scores, matchedTerms } = this.#scoreRecords([translation], translation);
    for (const [index, score] of scores.entries()) {
      if (TRANSLATED_QUERY_WEIGHT * score <= result.scores[index]) continue;
      result.scores[index] = TRANSLATED_QUERY_WEIGHT * score;
      result.matchedTerms[index] = matchedTerms[index];
    }
    return result;
  }

  /**
   * If `query` has a number and names a table or its column, ranks the row that covers the number above the table.
   * @param {string} query
   * @param {Float64Array} scores Is updated, and the table's other rows get a score of 0.
   */
  #applyBandScores(query, scores) {
    const [number, rest] = extractNumber(query) ?? [];
    if (number === undefined || !rest) return;
    const extractTranslatedTerms = (/** @type {string} */ text) => extractTerms(this.#translateSlang(text));
    const terms = extractTranslatedTerms(rest);
    const countTermsIn = (/** @type {string} */ text) => terms.filter((term) => extractTranslatedTerms(text).includes(term)).length;
    for (const [entryIndex, rowIndexes] of this.#bandRowsByEntry) {
      const { title } = this.#records[entryIndex];
      const rowBands = rowIndexes.map((index) => this.#records[index].bands ?? []);
      const [heading] = [...new Set(rowBands.flat().map(([text]) => text))].sort((a, b) => countTermsIn(b) - countTermsIn(a));
      const matchCount = countTermsIn(`${title} ${heading}`);
      if (!matchCount) continue;
      const bandIndex = findBandIndex(rowBands.map((bands) => bands.find(([text]) => text === heading)), number);
      for (const index of rowIndexes) scores[index] = 0;
      if (bandIndex < 0) continue;
      // Of several tables that `query` names, the one whose heading has the fewest other terms is first.
      const headingCoverage = countTermsIn(heading) / extractTranslatedTerms(heading).length;
      const nameScore = matchCount === terms.length ? EXACT_NAME_SCORE + MAX_TERM_OVERLAP_SCORE * headingCoverage : 0;
      scores[rowIndexes[bandIndex]] = nameScore + BAND_ROW_WEIGHT * scores[entryIndex];
    }
  }

  /**
   * @param {string} query
   * @returns {[game: string, subject: string] | undefined} The game whose title is in `query`, and the rest of `query`.
   */
  #extractGame(query) {
    const paddedQuery = ` ${splitWords(query).join(" ")} `;
    for (const [game, { title }] of this.#games) {
      const subject = paddedQuery.replace(` ${splitWords(title).join(" ")} `, " ");
      if (subject !== paddedQuery && subject.trim()) return [game, subject];
    }
    return undefined;
  }

  /**
   * Sums the inverse frequencies of `terms`. A term that is in no record has a weight of 1.
   * @param {string[]} terms
   */
  #sumTermWeights(terms) {
    return terms.reduce((sum, term) => {
      const count = this.#termCounts.get(term);
      return sum + (count ? Math.log(1 + this.#records.length / count) : 1) * getTermBoost(term);
    }, 0);
  }

  /**
   * @param {string[]} nameQueries Each is compared with every name.
   * @param {string} textQuery Is searched for in the full text.
   * @returns {{scores: Float64Array, matchedTerms: string[][], hasNameMatch: boolean}} The arrays are parallel to `#records`.
   */
  #scoreRecords(nameQueries, textQuery) {
    const querySpellings = nameQueries.flatMap(buildSpellings);
    const [joinedQuery] = querySpellings;
    const queryWeight = this.#sumTermWeights(extractTerms(textQuery));
    const { maxFullTextScore, boost } = splitWords(textQuery).length < MIN_QUESTION_WORDS ? SHORT_QUERY_SCORING : LONG_QUERY_SCORING;
    const hits = this.#fullTextIndex.search(textQuery, {
      boost,
      prefix: (term, index, terms) => term.length > (index === terms.length - 1 ? 1 : 3),
      fuzzy: (term) => term.length > 3 && !/\d/.test(term) && !this.#termCounts.has(term) && (term.length > 6 ? 2 : 1),
      boostTerm: getTermBoost,
    });
    // A short query of known words is unlikely to be a typo, and a number or dice notation never is.
    const isShortAndKnown = joinedQuery.length < 12 && splitWords(nameQueries[0]).every((word) => this.#knownWords.has(word));
    const typoScore = /^[\d.d+]+$/.test(joinedQuery) ? 0 : isShortAndKnown ? UNLIKELY_TYPO_SCORE : LIKELY_TYPO_SCORE;

    const scores = new Float64Array(this.#records.length);
    /** @type {string[][]} */
    const matchedTerms = [];
    for (const { id, score, terms } of hits) {
      scores[id] = (maxFullTextScore * score) / hits[0].score;
      matchedTerms[id] = terms;
    }
    let hasNameMatch = false;
    for (const [id, names] of this.#namesByRecord.entries()) {
      const terms = matchedTerms[id];
      let bestNameScore = 0;
      for (const name of names) {
        let matchScore = 0;
        // `querySpellings` is a sequence of the same pairs as `name.spellings`.
        for (let index = 0; index < querySpellings.length; index++) {
          matchScore = Math.max(matchScore, scoreNameMatch(querySpellings[index], name.spellings[index % 2], typoScore));
        }
        hasNameMatch ||= matchScore >= UNLIKELY_TYPO_SCORE;
        const sharedWeight = terms ? this.#sumTermWeights(name.terms.filter((term) => terms.includes(term))) : 0;
        const overlapScore =
          sharedWeight && MAX_TERM_OVERLAP_SCORE * (sharedWeight / this.#sumTermWeights(name.terms)) * Math.min(sharedWeight / queryWeight, 1);
        bestNameScore = Math.max(bestNameScore, name.weight * (matchScore + overlapScore));
      }
      scores[id] += bestNameScore;
    }
    return { scores, matchedTerms, hasNameMatch };
  }
}
