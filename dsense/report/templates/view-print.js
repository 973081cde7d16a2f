// The page on paper: each whole text with numbered tags, and a table of the relations that match the filters.

function printedRow(relation, number) {
  const words = role => make("td", {lang: relation.doc.lang, dir: "auto"}, textOf(relation, role));
  const remarks = [STATUSES[relation.status], isOpen(relation) && certaintyOf(relation)?.toFixed(2)];
  return make("tr", {}, make("td", {}, String(number)),
    make("td", {}, headline(relation), make("span", {"class": "soft"}, remarks.filter(Boolean).join(" "))),
    words("arg1"), words("arg2"));
}

function printedDocument(doc, shown) {
  const tags = new Map(shown.map((it, at) => [it, tagOf(it, false, at + 1)]));
  const header = make("tr", {}, ["", "Relation", "Arg1", "Arg2"].map(name => make("th", {}, name)));
  return make("article", {},
    make("h2", {}, doc.id,
      make("span", {"class": "soft"}, ` ${shown.length} of ${counted(doc.relations.length, "relation")}`)),
    make("div", {"class": "running"}, paragraphsOf({doc, from: 0, to: characters(doc).length}, tags, null)),
    shown.length > 0 && make("table", {}, make("thead", {}, header),
      make("tbody", {}, shown.map((it, at) => printedRow(it, at + 1)))));
}

window.onbeforeprint = () => {
  const wanted = new Set(matching), shownIn = doc => doc.relations.filter(it => wanted.has(it));
  const some = matching.length ? documents.filter(doc => shownIn(doc).length) : [drawn.doc];
  ui.printed.replaceChildren(...some.map(doc => printedDocument(doc, shownIn(doc))));
};
window.onafterprint = () => ui.printed.replaceChildren();
