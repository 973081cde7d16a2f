// The running text. A user's text only ever enters the page as text nodes.

const {documents, relations} = JSON.parse(document.getElementById("data").textContent);
// So much text is drawn on each side of a relation; a long document loads more on request.
const REACH = 12000;
const TAGS = {Temporal: "Temp", Contingency: "Cont", Comparison: "Comp", Expansion: "Exp", Hypophora: "Hyp"};

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

// Offsets count characters, and JavaScript's strings count UTF-16 units.
function characters(doc) {
  return doc.characters ??= /[\ud800-\udbff]/.test(doc.text) ? Array.from(doc.text) : doc.text;
}

function slice(doc, start, end) {
  const part = characters(doc).slice(Math.max(0, start), end);
  return typeof part === "string" ? part : part.join("");
}

function textOf(relation, role) {
  return relation[role].map(([start, end]) => slice(documents[relation.doc], start, end)).join(" … ");
}

function classOf(relation) {
  return (relation.sense ?? relation.gold[0] ?? "").split(".")[0];
}

function tagOf(relation, isCurrent) {
  const name = classOf(relation);
  const short = Object.hasOwn(TAGS, name) ? TAGS[name] : name.slice(0, 12) || relation.type;
  return make("span", {
    "class": `tag ${relation.connective.length ? "" : "unmarked"} ${isCurrent ? "current" : ""}`,
    "data-class": name,
    "data-label": short + (relation.disagrees ? " ≠" : ""),
    "data-number": relation.number,
    "title": `${relation.type} ${relation.sense ?? relation.gold.join("; ")}`,
  });
}

// Every place where something begins or ends, with what is drawn there.
function stopsOf(shown, current, from, to) {
  const stops = new Map();
  const at = offset => stops.get(offset) ?? stops.set(offset, {marks: [], opens: [], closes: []}).get(offset);
  const inside = offset => Math.min(to, Math.max(from, offset));
  [from, to].forEach(at);
  for (const relation of shown.filter(it => it.anchor >= from && it.anchor <= to)) {
    at(relation.anchor).marks.push(tagOf(relation, relation === current));
    for (const [start, end] of relation.connective) {
      at(inside(start)).opens.push(relation);
      at(inside(end)).closes.push(relation);
    }
  }
  for (const [role, label] of current ? [["arg1", "Arg1"], ["arg2", "Arg2"]] : []) {
    current[role].flat().map(inside).forEach(at);
    if (current[role].length) at(inside(current[role][0][0])).marks.push(make("span", {"class": "role", "data-label": label}));
  }
  return [...stops].sort((a, b) => a[0] - b[0]);
}

function paragraphsOf(doc, shown, current, from, to) {
  const paragraphs = [];
  const begin = () => paragraphs.push(make("p", {lang: doc.lang, dir: "auto"}));
  const covers = (role, offset) => current?.[role].some(([start, end]) => start <= offset && offset < end);
  const stops = stopsOf(shown, current, from, to);
  const open = new Set();
  begin();
  stops.forEach(([start, stop], place) => {
    stop.closes.forEach(relation => open.delete(relation));
    stop.opens.forEach(relation => open.add(relation));
    paragraphs.at(-1).append(...stop.marks);
    const owner = open.has(current) ? current : [...open].at(-1);
    const roles = ["arg1", "arg2", "connective"].filter(role => covers(role, start));
    const attributes = {"class": [...roles, owner ? "marked" : ""].join(" ")};
    if (owner) Object.assign(attributes, {"data-class": classOf(owner), "data-number": owner.number});
    slice(doc, start, stops[place + 1]?.[0] ?? start).split(/\n+/).forEach((line, number) => {
      if (number) begin();
      // Where the file had only the spans, blanks stand for the text between them.
      const words = doc.whole ? line : line.replace(/\s{6,}/g, " […] ");
      if (words) paragraphs.at(-1).append(owner || roles.length ? make("span", attributes, words) : words);
    });
  });
  return paragraphs;
}

function drawText(pane, doc, shown, current, from, to) {
  const size = characters(doc).length;
  [from, to] = [Math.max(0, from), Math.min(size, to)];
  function more(label, earlier) {
    const button = make("button", {type: "button"}, label);
    button.onclick = () => {
      const below = pane.scrollHeight - pane.scrollTop;
      drawText(pane, doc, shown, current, earlier ? from - REACH : from, earlier ? to : to + REACH);
      if (earlier) pane.scrollTop = pane.scrollHeight - below;
      pane.focus();
    };
    return button;
  }
  pane.replaceChildren(
    ...(from > 0 ? [more("Earlier text", true)] : []),
    ...paragraphsOf(doc, shown, current, from, to),
    ...(to < size ? [more("Later text", false)] : []),
  );
}
