// Draws the running text. Each piece of it knows its offset, so that a selection can become a span.

// So much text is drawn on each side of a relation; a long document loads more on request.
const REACH = 12000;
const TAGS = {Temporal: "Temp", Contingency: "Cont", Comparison: "Comp", Expansion: "Exp", Hypophora: "Hyp"};
// Where everything is gold, saying so of each relation would be noise.
const isDraft = data.relations.some(it => it.verdict);
let drawn = {doc: documents[0], from: 0, to: 0};

// A reviewer's sense replaces the prediction. Gold that the file brought stands beside it.
function shownSense(relation) {
  if (types[relation.type].senseless) return "";
  const isReviewed = relation.decision || (relation.given.verdict === "accepted" && !relation.disagrees);
  return (isReviewed && !relation.disagrees && relation.senses.join("; ")) || relation.sense || relation.gold.join("; ");
}

function classOf(relation) {
  return relation.status === "rejected" ? "" : shownSense(relation).split(/[.;]/)[0];
}

function signOf(relation) {
  if (relation.status === "rejected") return "✕";
  return !isOpen(relation) && (isDraft || relation.decision) ? "✓" : "";
}

function tagOf(relation, isCurrent, number = "") {
  const name = classOf(relation);
  const type = relation.status === "rejected" ? "" : relation.type;
  const short = Object.hasOwn(TAGS, name) ? TAGS[name] : name.slice(0, 12) || type;
  return make("span", {
    "class": `tag ${relation.connective.length ? "" : "unmarked"} ${isCurrent ? "current" : ""}`,
    "data-class": name,
    "data-label": [number, short, relation.disagrees ? "≠" : signOf(relation)].filter(Boolean).join(" "),
    "data-relation": relation.id,
    "title": `${relation.type} ${shownSense(relation)} (${STATUSES[relation.status]})`,
  });
}

// Every place where something begins or ends, with what is drawn there. `tags` has one for each relation to show.
function stopsOf({doc, from, to}, tags, selected) {
  const stops = new Map();
  const inside = offset => Math.min(to, Math.max(from, offset));
  const at = offset => stops.get(offset) ?? stops.set(offset, {after: [], before: [], opens: [], closes: []}).get(offset);
  const cover = (owner, span) => span.filter(([start, end]) => start < to && from < end).forEach(([start, end]) => {
    at(inside(start)).opens.push(owner);
    at(inside(end)).closes.push(owner);
  });
  [from, to].forEach(at);
  for (const start of doc.paragraphs) if (from < start && start < to) at(start).isParagraph = true;
  cover("hit", hitsIn(doc));
  for (const role of selected ? Object.keys(ROLES) : []) {
    cover(role, selected[role]);
    for (const edge of edgesOf(selected, role).filter(it => it.offset === inside(it.offset))) {
      at(edge.offset)[edge.side ? "after" : "before"].push(handleOf(edge));
    }
    const start = selected[role][0]?.[0];
    if (role !== "connective" && start === inside(start)) {
      at(start).before.push(make("span", {"class": "role", "data-label": ROLES[role]}));
    }
  }
  for (const relation of doc.relations.filter(it => it.anchor === inside(it.anchor))) {
    const marks = at(relation.anchor);
    if (tags.has(relation) && relation.connective.length) marks.after.push(tags.get(relation));
    else if (tags.has(relation)) marks.before.unshift(tags.get(relation));
    cover(relation, relation.connective);
  }
  return [...stops].sort((a, b) => a[0] - b[0]);
}

function piecesOf(doc, start, end, attributes) {
  const text = slice(doc, start, end);
  // Where the file had only the spans, blanks stand for the text between them.
  return (doc.extent === "whole" ? [text] : text.split(/(\s{6,})/)).flatMap((words, at) => {
    const own = {"data-start": start, "data-end": start += Array.from(words).length};
    return words ? make("span", {...attributes, ...own, ...(at % 2 && {"data-gap": ""})}, at % 2 ? " […] " : words) : [];
  });
}

function paragraphsOf(stretch, tags, selected) {
  const {doc} = stretch, stops = stopsOf(stretch, tags, selected), open = new Set();
  const paragraph = () => make("p", {lang: doc.lang, dir: "auto"}), paragraphs = [paragraph()];
  stops.forEach(([start, stop], place) => {
    stop.closes.forEach(it => open.delete(it));
    stop.opens.forEach(it => open.add(it));
    paragraphs.at(-1).append(...stop.after);
    if (stop.isParagraph) paragraphs.push(paragraph());
    const owners = [...open].filter(it => it.doc), owner = owners.find(it => it.id === selected?.id) ?? owners.at(-1);
    const classes = [...open].filter(it => !it.doc), attributes = {};
    if (owner) {
      // A connective that the filters hide stays visible, or it would look like a missed one.
      classes.push("marked", owner.status === "rejected" ? "rejected" : "");
      Object.assign(attributes, {"data-class": tags.has(owner) ? classOf(owner) : "", "data-relation": owner.id});
    }
    const pieces = piecesOf(doc, start, stops[place + 1]?.[0] ?? start, {...attributes, "class": classes.join(" ")});
    paragraphs.at(-1).append(...stop.before, ...pieces);
  });
  return paragraphs;
}

// `selected` is the current relation, or what it would become if a dragged edge were let go.
function drawText(selected = current) {
  const {doc, from, to} = drawn, pane = ui.text, top = pane.scrollTop;
  const near = matching.filter(it => it.doc === doc && from <= it.anchor && it.anchor <= to);
  function more(label, earlier) {
    const button = make("button", {type: "button"}, label);
    button.onclick = () => {
      const below = pane.scrollHeight - pane.scrollTop;
      setStretch(doc, earlier ? from - REACH : from, earlier ? to : to + REACH);
      drawText();
      if (earlier) pane.scrollTop = pane.scrollHeight - below;
      pane.focus();
    };
    return button;
  }
  pane.replaceChildren(
    ...(from > 0 ? [more("Earlier text", true)] : []),
    ...paragraphsOf(drawn, new Map(near.map(it => [it, tagOf(it, it === current)])), selected),
    ...(to < characters(doc).length ? [more("Later text", false)] : []),
  );
  pane.scrollTop = top;
  ui.name.textContent = doc.id;
}

function setStretch(doc, from, to) {
  drawn = {doc, from: Math.max(0, from), to: Math.min(characters(doc).length, to)};
}

// What is drawn stays as it is while the offset lies well within it, so that the text does not jump.
function drawTextAt(doc, offset) {
  const [from, to] = [Math.max(0, offset - REACH / 4), Math.min(characters(doc).length, offset + REACH / 4)];
  if (doc !== drawn.doc || from < drawn.from || to > drawn.to) setStretch(doc, offset - REACH, offset + REACH);
  drawText();
}

function drawnPieces() {
  return [...ui.text.querySelectorAll("[data-start]")];
}

function offsetAt(node, place) {
  const own = node.nodeType === Node.TEXT_NODE ? node.parentElement.dataset : {};
  if (own.start) return Number(own.start) + ("gap" in own ? 0 : Array.from(node.data.slice(0, place)).length);
  const point = new Range();
  point.setStart(node, place);
  return Number(drawnPieces().find(it => point.comparePoint(it.firstChild, 0) >= 0)?.dataset.start ?? drawn.to);
}

// The node and place of an offset, as the start (side 0) or the end (side 1) of a selection.
function pointAt(offset, side) {
  const piece = drawnPieces().find(it => offset - side < Number(it.dataset.end));
  return [piece.firstChild, Math.min(piece.firstChild.length, slice(drawn.doc, Number(piece.dataset.start), offset).length)];
}

// Scrolls a pane so that a box within it can be seen.
function scrollToShow(pane, box) {
  const frame = pane.getBoundingClientRect(), margin = pane === ui.text ? frame.height / 6 : 0;
  if (box && (box.top < frame.top + margin || box.bottom > frame.bottom - margin)) {
    pane.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2;
  }
}
