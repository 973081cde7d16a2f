// Searches the running text for whole words, ignoring case, Turkish letters and the kind of apostrophe.

const foldedLetters = new Map();
let pattern = null;

// One unit for each character, so that a place in the folded text is an offset.
function foldedLetter(letter) {
  if (letter.length > 1) return String.fromCharCode(0xe000 + letter.codePointAt(0) % 6400);
  if (/['’‘ʼ`´]/.test(letter)) return "'";
  return letter.normalize("NFD").replace(/(?<=.)\p{M}+/u, "").normalize().toLowerCase()[0].replace("ı", "i");
}

function folded(text) {
  return Array.from(text, it => foldedLetters.get(it) ?? foldedLetters.set(it, foldedLetter(it)).get(it)).join("");
}

function searchFor(query) {
  const words = folded(query.trim()).replace(/\p{M}/gu, "").replace(/\s+/g, " ").replace(/\*+/g, "*");
  const special = {" ": "\\s+", "*": `${LETTER.source}*`};
  const body = Array.from(words, it => special[it] ?? `${it.replace(/[$()+./?[\\\]^{|}]/, "\\$&")}\\p{M}*`).join("");
  const edge = `(?:(?<!${LETTER.source})|(?!${LETTER.source}))`;
  pattern = /[^* ]/.test(words) ? new RegExp(edge + body + edge, "gu") : null;
  for (const doc of documents) doc.hits = null;
}

function hitsIn(doc) {
  if (!pattern) return [];
  doc.folded ??= folded(doc.text);
  return doc.hits ??= Array.from(doc.folded.matchAll(pattern), it => [it.index, it.index + it[0].length]);
}

// A hit may run from one span into the next, as *olduğu için* does.
function firstHit(relation) {
  const hits = hitsIn(relation.doc);
  for (const [start, end] of Object.keys(ROLES).flatMap(role => relation[role])) {
    let low = 0, high = hits.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (hits[middle][1] > start) high = middle;
      else low = middle + 1;
    }
    if (hits[low]?.[0] < end) return hits[low];
  }
  return null;
}
