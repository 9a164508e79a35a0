// Tokenizes and stems text for search, ignoring case, accents, apostrophes, hyphens and US or British spelling.

const STOP_WORDS = new Set(
  `a about am an and are as at be being by can could do does for from get getting gets he her him his how i if in into is it its
  me much my of on or s she should some someone something that the their them then there they this to was we what when
  where which while who why will with would you your anybody anyone anything been did else guy guys had happen happens has have
  im ive just per really rule rules so somebody than these those too us very want were whats whos work works`.split(/\s+/),
);

// Irregular forms that suffix stripping cannot stem. Without its entry, "stat" would have the stem of "state".
const IRREGULAR_FORMS = new Map(
  `ate:eat bit:bite bitten:bite blew:blow blown:blow came:come drank:drink drew:draw driven:drive feet:foot gave:give goes:go
  going:go got:get grew:grow kept:keep made:make rode:ride saw:see seen:see sold:sell stole:steal swung:swing used:use using:use
  went:go woken:wake bled:bleed bought:buy broke:break broken:break burnt:burn caught:catch dealt:deal died:dying drove:drive fell:fall
  fallen:fall flew:fly fought:fight froze:freeze frozen:freeze held:hold hid:hide hidden:hide knelt:kneel knives:knife lost:lose
  panicked:panic panicking:panic ran:run shot:shoot shots:shoot slept:sleep spent:spend stat:statistic stats:statistic
  stood:stand struck:strike swam:swim threw:throw thrown:throw taken:take took:take woke:wake wore:wear worn:wear`
    .split(/\s+/)
    .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
);

// A word, a sum of dice such as d12+d2, or a compound number such as 7.1.
const WORD_PATTERN = /\d*d\d+(?:\+\d*d\d+)+|\d+(?:\.\d+)+|[\p{L}\p{N}]+/gu;

const MAX_CACHE_SIZE = 50_000;
const MAX_SLANG_PHRASE_WORDS = 3;

/**
 * @template Result
 * @param {(text: string) => Result} transform
 */
function cacheResults(transform) {
  /** @type {Map<string, Result>} */
  const results = new Map();
  return (/** @type {string} */ text) => {
    if (results.size > MAX_CACHE_SIZE) results.clear();
    if (!results.has(text)) results.set(text, transform(text));
    return /** @type {Result} */ (results.get(text));
  };
}

/** @param {string} text */
function normalizeText(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’‘ʼ`]/gu, "")
    .replaceAll("&", " and ")
    .replace(/(?<=\d)[-–—−](?=\d)/g, ".")
    .replace(/(?<=d\d+) ?\+ ?(?=\d*d\d)/g, "+")
    .replace(/(?<=\b\d+)(?=[a-z]+\b)/g, " ")
    .replace(/\b1(?=d\d)/g, "");
}

/**
 * Maps US and British spellings to one form. It is applied to both text and queries, so the form need not be a real word.
 * @param {string} text
 */
export function normalizeSpelling(text) {
  return text
    .replaceAll("oeuvr", "euver")
    .replace(/(?<=..)our/g, "or")
    .replaceAll("ence", "ense")
    .replace(/(?<=[tb])re/g, "er")
    .replace(/(?<=..[iy])s(?=e|ing|ation)/g, "z");
}

/** Returns the normalized words of a text. */
export const splitWords = cacheResults((text) =>
  // Sort a sum of dice, so that d2+d12 matches d12+d2.
  (normalizeText(text).match(WORD_PATTERN) ?? []).map((word) => (word.includes("+") ? word.split("+").sort().join("+") : word)),
);

/**
 * Concatenates the words of `text`, with a period between adjacent numbers.
 * @param {string} text
 */
export function joinWords(text) {
  return splitWords(text).join(" ").replace(/(?<=\d) (?=\d+\b)/g, ".").replaceAll(" ", "");
}

/** Returns the stem of a word, which is the same for "heal", "heals" and "healing". */
export const stemWord = cacheResults((word) => {
  if (/\d/.test(word)) return word;
  return normalizeSpelling(IRREGULAR_FORMS.get(word) ?? word)
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=[aeiouy].*[^e])(?<=...)(ing|ed)$/, "")
    .replace(/(?<=..)([^aeioulsf])\1$/, "$1")
    .replace(/(?<=...)e$/, "");
});

/** @param {string} word */
export function isStopWord(word) {
  return STOP_WORDS.has(word);
}

/**
 * Returns the stems of the words of `text`, without stop words unless there are no others.
 * @param {string} text
 */
export function extractTerms(text) {
  const words = splitWords(text);
  const contentWords = words.filter((word) => !isStopWord(word));
  return (contentWords.length ? contentWords : words).map(stemWord);
}

/**
 * Returns a function that replaces each slang phrase in a query with its meaning, preferring the longest phrase.
 * @param {Record<string, string[]>} slang Informal phrases, by the term that they mean.
 */
export function createSlangTranslator(slang) {
  const buildKey = (/** @type {string[]} */ words) => words.map(stemWord).join(" ");
  const meanings = new Map(
    Object.entries(slang).flatMap(([meaning, phrases]) => phrases.map((phrase) => [buildKey(splitWords(phrase)), meaning])),
  );
  return (/** @type {string} */ query) => {
    const remainingWords = [...splitWords(query)];
    const translatedWords = [];
    while (remainingWords.length) {
      let wordCount = MAX_SLANG_PHRASE_WORDS;
      while (wordCount > 1 && !meanings.has(buildKey(remainingWords.slice(0, wordCount)))) wordCount--;
      const phraseWords = remainingWords.splice(0, wordCount);
      translatedWords.push(meanings.get(buildKey(phraseWords)) ?? phraseWords[0]);
    }
    return translatedWords.join(" ");
  };
}

/**
 * Whether `a` and `b` differ by at most one insertion, deletion, substitution or transposition.
 * @param {string} a
 * @param {string} b
 */
export function isWithinOneEdit(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  if (a.length !== b.length) return a.slice(index + Number(a.length > b.length)) === b.slice(index + Number(b.length > a.length));
  const isTransposition = a[index] === b[index + 1] && a[index + 1] === b[index];
  const suffixStart = index + (isTransposition ? 2 : 1);
  return a.slice(suffixStart) === b.slice(suffixStart);
}

/**
 * Returns a predicate for whether a text contains every word of `filter`, as a substring or in another inflection.
 * @param {string} filter
 */
export function createTextMatcher(filter) {
  const filterWords = splitWords(filter);
  return (/** @type {string} */ text) => {
    const joinedText = joinWords(text);
    const stems = splitWords(text).map(stemWord);
    return filterWords.every(
      (word) => joinedText.includes(word) || normalizeSpelling(joinedText).includes(normalizeSpelling(word)) || stems.includes(stemWord(word)),
    );
  };
}
