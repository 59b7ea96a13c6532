// The page's messages, worded as the library's are. The page carries their translations, unless it is in English.

/** @type {Record<string, string | undefined>} */
const TRANSLATIONS = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

/**
 * @param {string} text
 * @param {unknown[]} values
 * @returns {string}
 */
function filledIn(text, values) {
  return text.replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

/**
 * @param {string} text A literal, with {0} for the first value.
 * @param {...unknown} values
 * @returns {string}
 */
export function msg(text, ...values) {
  return filledIn(TRANSLATIONS[text] ?? text, values);
}

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count It is {0}.
 * @param {...unknown} values
 * @returns {string}
 */
export function msgPlural(one, other, count, ...values) {
  return filledIn(TRANSLATIONS[one] ?? (count === 1 ? one : other), [count, ...values]);
}

/**
 * Leaves out the empty ones. A Japanese full stop has its own space.
 * @param {...(string | undefined)} sentences
 * @returns {string}
 */
export function joinSentences(...sentences) {
  return sentences
    .filter((sentence) => sentence)
    .join(" ")
    .replaceAll("。 ", "。");
}
