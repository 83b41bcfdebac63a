// Turn a typed number into a value, as quizgen/marking/reading.py does. The tests hold the two together.
"use strict";

const DATA = JSON.parse(document.getElementById("data").textContent);

// A number is an exact fraction: a pair of BigInts, the second of them positive.
const fraction = (top, bottom = 1n) => (bottom < 0n ? [-top, -bottom] : [top, bottom]);
const parseFraction = (text) => fraction(...text.split("/").map(BigInt));
const atMost = ([a, b], [c, d]) => a * d <= c * b;

const SIGNED = /^([-+]?) ?([$€£]?) ?([-+]?)([0-9.,' ]*[0-9][.,]?)(?:e([-+]?[0-9]{1,2}))? ?(%?)$/;
const PLAIN = /^([0-9]*)(?:[.,]([0-9]*))?$/;
const GROUPED = /^([1-9][0-9]{0,2}([,.' ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?$/;
const ONE_SEPARATOR = /^[1-9][0-9]{0,2}([,.])([0-9]{3})$/;

function tidy(typed) {
  // Normalizing would turn 1½ into 11/2, so such characters are kept apart.
  const plain = typed.replace(/\p{Cf}/gu, "").replace(/\p{No}/gu, " $&").normalize("NFKC");
  return plain.replace(/[−–—‐‒]/g, "-").replace(/[⁄∕÷]/g, "/").toLowerCase().replace(/\s+/g, " ").trim();
}

function readDigits(text, whole, money) {
  const single = ONE_SEPARATOR.exec(text);
  if (single) {
    const solid = text.replace(single[1], "");
    if (single[1] === "," && (whole || money)) return { before: solid, after: "" };
    if (single[1] === "," || (whole && single[2] !== "000")) {
      const advice = `${text} could mean ${solid} or a decimal. Type it with no thousands separator.`;
      return { advice, ambiguous: true };
    }
  }
  const plain = PLAIN.exec(text);
  if (plain) return { before: plain[1], after: plain[2] ?? "" };
  const grouped = GROUPED.exec(text);
  return grouped && { before: grouped[1].replaceAll(grouped[2], ""), after: grouped[3] ?? "" };
}

function readDecimal(text, whole) {
  const match = SIGNED.exec(text.trim());
  if (!match || (match[1] && match[3])) return null;
  const digits = readDigits(match[4], whole, Boolean(match[2]));
  if (!digits || digits.advice) return digits;
  const places = digits.after.length - Number(match[5] ?? 0) + 2 * match[6].length;
  const top = BigInt(digits.before + digits.after) * (match[1] + match[3] === "-" ? -1n : 1n);
  const scale = 10n ** BigInt(Math.abs(places));
  const value = places < 0 ? fraction(top * scale) : fraction(top, scale);
  return { value, places: Math.max(places, 0), percent: Boolean(match[6]) };
}

// Gives a `value`; or the `word` "undefined" or "infinite"; or `advice` when the text cannot be read.
function readNumber(typed, whole) {
  const words = DATA.vocabulary;
  const unreadable = { advice: whole ? words.notACount : words.notANumber };
  if (typed.trim().length > words.longest) return unreadable;
  const text = tidy(typed).replace(/^[=≈~]\s*|\.$/g, "");
  const word = ["undefined", "infinite"].find((kind) => words[kind].includes(text));
  if (word) return { word };
  const sides = text.split("/");
  if (sides.length === 1) return readDecimal(text, whole) ?? unreadable;
  const [above, below] = sides.map((side) => readDecimal(side, !side.includes("."))?.value);
  if (sides.length > 2 || !above || !below) return unreadable;
  if (below[0] === 0n) return { word: above[0] > 0n ? "infinite" : "undefined" };
  return { value: fraction(above[0] * below[1], above[1] * below[0]) };
}
