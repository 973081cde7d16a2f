// Spans, which are lists of [start, end] in text order, and the words and sentences that they are made of.

const LETTER = /[\p{L}\p{M}\p{N}]/u;
const BLANK = /[\s\ufeff]/;
const BLANK_OR_STOP = /[\s\ufeff,;:.!?…]/;

function overlap(one, other) {
  return one.some(([start, end]) => other.some(([first, last]) => start < last && first < end));
}

function without(span, [from, to]) {
  return span.flatMap(([start, end]) => [[start, Math.min(end, from)], [Math.max(start, to), end]])
    .filter(([start, end]) => start < end);
}

// Pieces with only blanks between them become one.
function joined(doc, span, range) {
  const pieces = [];
  for (const [start, end] of [...span, range].sort((a, b) => a[0] - b[0])) {
    const last = pieces.at(-1);
    if (last && !slice(doc, last[1], start).trim()) last[1] = Math.max(last[1], end);
    else pieces.push([start, end]);
  }
  return pieces;
}

function trimmed(doc, span, edge = BLANK) {
  const text = characters(doc);
  return span.flatMap(([start, end]) => {
    while (start < end && edge.test(text[start])) start++;
    while (start < end && edge.test(text[end - 1])) end--;
    return start < end ? [[start, end]] : [];
  });
}

// An apostrophe between letters belongs to its word, as in Ankara'da.
function inWord(doc, offset) {
  const isLetter = at => LETTER.test(characters(doc)[at] ?? "");
  return isLetter(offset) || (/['’]/.test(characters(doc)[offset]) && isLetter(offset - 1) && isLetter(offset + 1));
}

// The next place in a direction (1 or -1) where a word starts (side 0) or ends (side 1), or null.
function nextEdge(doc, offset, direction, side, byLetter = false) {
  const text = characters(doc);
  for (let at = offset + direction; at >= side && at < text.length + side; at += direction) {
    const [inside, outside] = side ? [at - 1, at] : [at, at - 1];
    if (byLetter ? !BLANK.test(text[inside]) : inWord(doc, inside) && !inWord(doc, outside)) return at;
  }
  return null;
}

function wholeWords(doc, [start, end]) {
  while (inWord(doc, start) && inWord(doc, start - 1)) start--;
  while (inWord(doc, end - 1) && inWord(doc, end)) end++;
  return [start, end];
}

// The sentence at an offset, or one that lies `by` sentences from it.
function sentenceAt(doc, offset, by = 0) {
  const number = doc.sentences.findLastIndex(start => start <= offset) + by, size = characters(doc).length;
  return number < 0 ? [0, 0] : [doc.sentences[number] ?? size, doc.sentences[number + 1] ?? size];
}
