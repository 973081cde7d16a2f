// The filters, the list and the selected relation.

const BATCH = 100;
const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map(element => [element.id, element]));
let matching = [];
let current = null;
// The list draws a stretch of the matching relations, and grows as it is scrolled.
let listed = {first: 0, end: 0};

relations.forEach((relation, number) => {
  for (const name of ["connective", "arg1", "arg2", "gold", "rivals", "reasons"]) relation[name] ??= [];
  const later = Math.max(relation.arg1[0]?.[0] ?? 0, relation.arg2[0]?.[0] ?? 0);
  const paths = [relation.sense ?? [], relation.gold].flat().map(sense => sense.split("."));
  relation.number = number;
  relation.anchor = relation.connective.at(-1)?.[1] ?? later;
  relation.senses = [...new Set(paths.flatMap(path => path.map((_, last) => path.slice(0, last + 1).join("."))))];
});
const inTextOrder = [...relations].sort((a, b) => a.doc - b.doc || a.anchor - b.anchor);

function offer(select, values, byName) {
  const counts = new Map();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  const sorted = [...counts].sort((a, b) => byName ? a[0].localeCompare(b[0]) : b[1] - a[1]);
  select.append(new Option("All", ""), ...sorted.map(([value, times]) => new Option(`${value} (${times})`, value)));
}

function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");
}

function applyFilters() {
  const [form, sense, type, doc] = [ui.connective, ui.sense, ui.type, ui.document].map(select => select.value);
  const [words, disagreeing] = [folded(ui.search.value.trim()), ui.disagrees.checked];
  const wording = it => it.wording ??= folded(["arg1", "connective", "arg2"].map(role => textOf(it, role)).join(" "));
  matching = inTextOrder.filter(it =>
    (!form || it.form === form) && (!sense || it.senses.includes(sense)) && (!type || it.type === type)
    && (!doc || it.doc === Number(doc)) && (!disagreeing || it.disagrees) && (!words || wording(it).includes(words)));
  if (ui.order.value === "doubt") matching.sort((a, b) => (a.confidence ?? 2) - (b.confidence ?? 2));
  ui.count.replaceChildren(make("span", {}, `${matching.length} of ${relations.length} relations`),
    make("span", {"class": "keys"}, "j next · k back"));
  drawList(0);
  select(matching[0] ?? null);
}

function headline(relation) {
  const name = relation.connective.length ? textOf(relation, "connective") : `(${relation.type})`;
  return make("div", {"class": "line", "data-class": classOf(relation)},
    make("strong", {lang: documents[relation.doc].lang}, name.slice(0, 80)),
    make("span", {"class": "sense"}, relation.sense ?? relation.gold.join("; ")),
    relation.disagrees && make("span", {"class": "differs"}, `≠ ${relation.gold[0]}`),
    relation.sense && make("span", {"class": "share", "title": "Confidence"}, relation.confidence.toFixed(2)));
}

function row(relation) {
  const doc = documents[relation.doc];
  const [start, end] = relation.connective.at(-1) ?? [relation.anchor, relation.anchor];
  const before = slice(doc, start - 26, start).replace(start > 26 ? /^\S*\s/ : /^/, "");
  const snippet = make("div", {"class": "snippet", "lang": doc.lang, "dir": "auto"},
    before, make("b", {}, slice(doc, start, end) || "¦ "), slice(doc, end, end + 90));
  const attributes = {"id": `r${relation.number}`, "role": "option", "data-number": relation.number};
  return make("li", {...attributes, "aria-selected": relation === current}, headline(relation), snippet);
}

function drawList(first) {
  listed = {first, end: first + BATCH};
  ui.list.replaceChildren(...matching.slice(first, listed.end).map(row));
}

function growList() {
  const list = ui.list, margin = 400;
  if (list.scrollTop + list.clientHeight > list.scrollHeight - margin) {
    list.append(...matching.slice(listed.end, listed.end += BATCH).map(row));
  }
  if (list.scrollTop < margin && listed.first) {
    const below = list.scrollHeight - list.scrollTop, end = listed.first;
    listed.first = Math.max(0, end - BATCH);
    list.prepend(...matching.slice(listed.first, end).map(row));
    list.scrollTop = list.scrollHeight - below;
  }
}

function drawFacts(relation) {
  const terms = entries => make("dl", {}, ...entries.flatMap(([term, ...values]) =>
    values.some(Boolean) ? [make("dt", {}, term), ...values.map(value => make("dd", {}, value))] : []));
  const place = documents[relation.doc].id + (relation.line ? `, line ${relation.line}` : "");
  ui.facts.replaceChildren(headline(relation), make("div", {"class": "columns"},
    terms([
      ["Gold", relation.annotated],
      ["Or", relation.rivals.filter(([, share]) => share >= 0.005).map(([sense, share]) => `${sense} ${share.toFixed(2)}`).join(", ")],
      ["Centering", relation.transition ?? "no transition"],
      ["Relation", [relation.type, relation.form, place].filter(Boolean).join(" · ")],
      ["Caution", relation.unknown && "unknown connective"],
    ]),
    terms([["Why", ...relation.reasons]])));
  ui.facts.querySelector("dl:empty")?.remove();
}

function select(relation) {
  const place = matching.indexOf(relation);
  const number = relation?.doc ?? Number(ui.document.value);
  const around = Math.floor((relation?.anchor ?? 0) / REACH) * REACH;
  current = relation;
  ui.name.textContent = documents[number].id;
  drawText(ui.text, documents[number], matching.filter(it => it.doc === number), relation, around - REACH, around + 2 * REACH);
  ui.previous.disabled = place < 1;
  ui.next.disabled = place >= matching.length - 1;
  if (!relation) {
    ui.list.removeAttribute("aria-activedescendant");
    ui.facts.replaceChildren(relations.length ? "No relation matches the filters." : "No relation was found.");
    return;
  }
  if (place < listed.first || place >= listed.end) drawList(Math.max(0, place - BATCH / 2));
  ui.list.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", false);
  ui.list.setAttribute("aria-activedescendant", `r${relation.number}`);
  ui.list.children[place - listed.first].setAttribute("aria-selected", true);
  drawFacts(relation);
  reveal();
}

function reveal() {
  for (const [pane, element] of [[ui.list, "[aria-selected=true]"], [ui.text, ".current"]]) {
    const box = pane.querySelector(element)?.getBoundingClientRect(), frame = pane.getBoundingClientRect();
    const margin = pane === ui.text ? frame.height / 6 : 0;
    if (box && (box.top < frame.top + margin || box.bottom > frame.bottom - margin)) {
      pane.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2;
    }
  }
}

function step(by) {
  const target = matching[Math.max(0, Math.min(matching.length - 1, matching.indexOf(current) + by))];
  if (target) select(target);
}

function showPane(name) {
  document.body.dataset.pane = name;
  for (const button of document.querySelectorAll(".panes button")) button.ariaPressed = button.value === name;
  reveal();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select, [type=search]")) return;
  const inList = {ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity};
  const by = {j: 1, k: -1, ArrowRight: 1, ArrowLeft: -1, ...(event.target === ui.list && inList)}[event.key];
  if (by) {
    step(by);
  } else if (event.key === "/") {
    showPane("list");
    ui.search.focus();
  } else if (event.key === "Enter" && event.target === ui.list) {
    showPane("text");
    ui.text.focus();
  } else {
    return;
  }
  event.preventDefault();
}

offer(ui.connective, relations.map(it => it.form));
offer(ui.sense, relations.flatMap(it => it.senses), true);
offer(ui.type, relations.map(it => it.type));
ui.document.append(new Option("All", ""));
documents.forEach((doc, number) => ui.document.append(new Option(doc.id, number)));
ui.document.parentElement.hidden = documents.length < 2;
ui.disagrees.parentElement.hidden = !relations.some(it => it.sense && it.gold.length);

ui.search.oninput = applyFilters;
ui.filters.onchange = ({target}) => { if (target !== ui.search) applyFilters(); };
ui.filters.onsubmit = event => { event.preventDefault(); ui.list.focus(); };
ui.list.onscroll = growList;
ui.previous.onclick = () => step(-1);
ui.next.onclick = () => step(1);
document.onkeydown = onKey;
document.onclick = ({target}) => {
  const chosen = target.closest("[data-number]");
  if (target.matches(".panes button")) showPane(target.value);
  if (chosen) {
    select(relations[chosen.dataset.number]);
    showPane("text");
  }
};
applyFilters();
