// The filters and the selected relation live in the page's address, so that a reload, Back and a link all find them.

const FILTERS = [...Object.keys(MENUS), "order", "search"];

function linkTo(relation, filters = []) {
  return `#${new URLSearchParams([...(relation ? [["doc", relation.doc.id], ["at", relation.key]] : []), ...filters])}`;
}

// Back returns from a jump. A step to the next relation only updates the address.
function writeAddress(isJump) {
  const filters = [...FILTERS.map(name => [name, ui[name].value]), ["disagrees", ui.disagrees.checked ? "yes" : ""]];
  const link = linkTo(current, filters.filter(([, value]) => value));
  try {
    if (link !== location.hash) history[isJump ? "pushState" : "replaceState"](null, "", link);
  } catch {
    // A notebook's frame has no address, and browsers limit how often it may change.
  }
}

// Following the link would drop the filters, and in a notebook it would leave the page.
ui.facts.onclick = event => {
  if (!event.target.matches("a")) return;
  event.preventDefault();
  say("The page’s address leads to this relation. Copy it, or this link, to come back here.");
};

// Sets the filters, and returns the relation that the address names.
function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const name of FILTERS) {
    ui[name].value = given.get(name) ?? "";
    if (ui[name].selectedIndex < 0) ui[name].value = "";
  }
  ui.disagrees.checked = given.has("disagrees");
  return relations.find(it => it.doc.id === given.get("doc") && [it.key, it.given?.key].includes(given.get("at")));
}
