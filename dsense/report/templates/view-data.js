// The page's data and elements. A user's text only ever enters the page as text nodes.

const data = JSON.parse(document.getElementById("data").textContent);
const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map(element => [element.id, element]));
const {documents, types} = data;
const ROLES = {connective: "the connective", arg1: "Arg1", arg2: "Arg2"};

documents.forEach((doc, number) => Object.assign(doc, {number, relations: []}));
for (const given of data.relations) {
  for (const name of [...Object.keys(ROLES), "senses", "gold", "rivals", "reasons"]) given[name] ??= [];
  // `given` stays as the file had it, and the relation takes on the reviewer's decisions.
  documents[given.doc].relations.push({...given, given, doc: documents[given.doc]});
}

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

function counted(n, noun) {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

function say(message) {
  ui.message.textContent = message;
}

// Offsets count characters, and JavaScript's strings count UTF-16 units.
function characters(doc) {
  return doc.characters ??= /[\ud800-\udbff]/.test(doc.text) ? Array.from(doc.text) : doc.text;
}

function slice(doc, start, end) {
  const part = characters(doc).slice(Math.max(0, start), end);
  return typeof part === "string" ? part : part.join("");
}

function textOf(relation, role, joint = " … ") {
  return relation[role].map(([start, end]) => slice(relation.doc, start, end)).join(joint);
}

function alike(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
