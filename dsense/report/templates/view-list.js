// The filters, and the list of the relations that match them.

const BATCH = 100;
let matching = [];
// The list draws a stretch of the matching relations, and grows as it is scrolled.
let listed = {first: 0, end: 0};

// Each menu, with the values under which it lists a relation.
const MENUS = {
  connective: it => [it.form],
  sense: it => [it.sense ?? "", ...it.gold]
    .flatMap(sense => sense.split(".").map((_, last, path) => path.slice(0, last + 1).join("."))),
  type: it => [it.type],
  document: it => [it.doc.id],
  status: it => [it.status],
};

function drawMenus() {
  for (const [name, valuesOf] of Object.entries(MENUS)) {
    const chosen = ui[name].value, always = name === "document" ? documents.map(doc => doc.id) : [chosen];
    const counts = new Map(always.map(value => [value, 0]));
    for (const it of relations) for (const value of new Set(valuesOf(it))) counts.set(value, (counts.get(value) ?? 0) + 1);
    const options = [...counts].filter(([value]) => value);
    if (name !== "document") options.sort((a, b) => name === "sense" ? a[0].localeCompare(b[0]) : b[1] - a[1]);
    const option = ([value, times]) => new Option(`${name === "status" ? STATUSES[value] : value} (${times})`, value);
    ui[name].replaceChildren(new Option("All", ""), ...options.map(option));
    ui[name].value = chosen;
  }
  ui.document.parentElement.hidden = documents.length < 2;
  ui.disagrees.parentElement.hidden = !data.relations.some(it => it.sense && it.gold.length);
}

// A relation is only as certain as the weaker of its two claims.
function certaintyOf(relation) {
  return relation.confidence === undefined ? null : Math.min(relation.confidence, relation.connectiveConfidence ?? 1);
}

// The `kept` relations stay whatever the filters say, so that a decision never pulls one away under the reviewer.
function filterRelations(kept = []) {
  const chosen = Object.keys(MENUS).filter(name => ui[name].value).map(name => [MENUS[name], ui[name].value]);
  const stays = new Set(kept), disagreeing = ui.disagrees.checked;
  matching = relations.filter(it => stays.has(it) || (
    chosen.every(([valuesOf, value]) => valuesOf(it).includes(value))
    && (!disagreeing || it.disagrees) && (!pattern || firstHit(it))));
  if (ui.order.value) matching.sort((a, b) => (certaintyOf(a) ?? 2) - (certaintyOf(b) ?? 2));
  ui.count.replaceChildren(make("span", {}, `${matching.length} of ${counted(relations.length, "relation")}`),
    make("span", {"class": "keys"}, "j next · k back"));
}

function nameOf(relation) {
  return relation.connective.length ? textOf(relation, "connective").slice(0, 80) : `(${relation.type})`;
}

// A long one may break after a dot.
function senseName(sense) {
  return make("span", {"class": "sense", "title": sense}, sense.split(/(?<=\.)/).flatMap(name => [name, make("wbr", {})]));
}

function headline(relation) {
  return make("div", {"class": `line ${relation.status}`, "data-class": classOf(relation)},
    make("strong", {lang: relation.doc.lang}, nameOf(relation)),
    senseName(shownSense(relation)),
    relation.disagrees && make("span", {"class": "differs"}, `≠ ${relation.gold[0]}`));
}

function snippetOf(relation) {
  const {doc, anchor} = relation, hit = firstHit(relation);
  const [start, end] = hit ?? relation.connective.at(-1) ?? [anchor, anchor];
  const before = slice(doc, start - 20, start).replace(start > 20 ? /^\S*\s/ : /^/, "");
  return make("div", {"class": "snippet", "lang": doc.lang, "dir": "auto"},
    before, make("b", {"class": hit ? "hit" : ""}, slice(doc, start, end) || "¦ "), slice(doc, end, end + 90));
}

function row(relation) {
  const line = headline(relation), certainty = certaintyOf(relation), sign = signOf(relation);
  if (sign) {
    line.append(make("span", {"class": "verdict", "title": STATUSES[relation.status]}, sign));
  } else if (certainty !== null) {
    line.append(make("span", {"class": "share", "title": "How sure the model is"}, certainty.toFixed(2)));
  }
  const attributes = {"id": `r${relation.id}`, "role": "option", "data-relation": relation.id};
  return make("li", {...attributes, "aria-selected": relation === current}, line, snippetOf(relation));
}

function drawList(first, end = first + BATCH) {
  const top = first === listed.first ? ui.list.scrollTop : 0;
  listed = {first, end};
  ui.list.replaceChildren(...matching.slice(first, end).map(row));
  ui.list.scrollTop = top;
}

function growList() {
  const list = ui.list, margin = 400;
  if (list.scrollTop + list.clientHeight > list.scrollHeight - margin && listed.end < matching.length) {
    list.append(...matching.slice(listed.end, listed.end += BATCH).map(row));
  }
  if (list.scrollTop < margin && listed.first) {
    const below = list.scrollHeight - list.scrollTop, end = listed.first;
    listed.first = Math.max(0, end - BATCH);
    list.prepend(...matching.slice(listed.first, end).map(row));
    list.scrollTop = list.scrollHeight - below;
  }
}

function markInList() {
  const place = matching.indexOf(current);
  ui.list.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", false);
  ui.list.removeAttribute("aria-activedescendant");
  if (place < 0) return;
  if (place < listed.first || place >= listed.end) drawList(Math.max(0, place - BATCH / 2));
  ui.list.setAttribute("aria-activedescendant", `r${current.id}`);
  ui.list.children[place - listed.first].setAttribute("aria-selected", true);
}
