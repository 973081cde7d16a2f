// Selecting a relation, and what each button and key does.

let current = null;
let choosesByMouse = false;

function reveal() {
  scrollToShow(ui.list, ui.list.querySelector("[aria-selected=true]")?.getBoundingClientRect());
  scrollToShow(ui.text, ui.text.querySelector(".current")?.getBoundingClientRect());
}

function select(relation, isJump = false) {
  [current, held] = [relation ?? null, null];
  if (selectedWords()) getSelection().removeAllRanges();
  say("");
  markInList();
  drawPanel();
  drawTextAt(current?.doc ?? documents.find(doc => doc.id === ui.document.value) ?? drawn.doc, current?.anchor ?? 0);
  reveal();
  writeAddress(isJump);
}

// Draws everything again after a decision, and selects the relation or, if that is gone, its neighbour.
function refresh(relation = current, isJump = false) {
  const place = matching.indexOf(current);
  drawMenus();
  filterRelations([...matching, relation]);
  drawList(listed.first, listed.end);
  drawProgress();
  select([relation, current].find(it => matching.includes(it)) ?? matching[Math.max(0, place - 1)], isJump);
}

function applyFilters(wanted, isJump) {
  searchFor(ui.search.value);
  filterRelations([wanted]);
  drawList(0);
  select(wanted ?? (isDraft && !pattern && matching.find(isOpen) || matching[0]), isJump);
}

function step(by) {
  select(matching[Math.max(0, Math.min(matching.length - 1, matching.indexOf(current) + by))]);
}

function goOnAfter(decideOn) {
  const relation = current, place = matching.indexOf(relation);
  decideOn(relation);
  const later = matching.slice(place + 1);
  refresh(later.find(isOpen) ?? matching.find(it => it !== relation && isOpen(it)) ?? later[0] ?? relation);
  if (isDraft && !relations.some(isOpen)) say("Every relation is reviewed. Look for missed ones, and save the file.");
}

function showPane(name) {
  document.body.dataset.pane = name;
  for (const button of document.querySelectorAll(".panes button")) button.setAttribute("aria-pressed", button.value === name);
  reveal();
}

function takeInOtherTabs(names) {
  const changed = readStorage(names), scopes = new Set(changed.map(name => name.split("/")[0]));
  const own = documents.filter(doc => scopes.has(scopeOf(doc)));
  if (!own.length) return;
  dropSteps(changed);
  applyAll(own);
  refresh();
}

const ON_RELATION = {
  accept() {
    if (sensesOf(current).length || current.label || types[current.type].senseless) goOnAfter(it => correct(it, {}));
    else pickSense(current);
  },
  reject: () => goOnAfter(reject),
  pickSense: () => pickSense(current),
  pickType: () => pickType(current),
  swap() { correct(current, {arg1: current.arg2, arg2: current.arg1}); refresh(); },
  reset() { reset([current]); refresh(); },
  markArg1: event => markAs("arg1", event.shiftKey),
  markArg2: event => markAs("arg2", event.shiftKey),
  markConnective: event => markAs("connective", event.shiftKey),
};
const ON_PAGE = {
  next: () => step(1),
  previous: () => step(-1),
  add: () => addFromSelection("Explicit"),
  addMarked: () => addFromSelection("Explicit"),
  addImplicit: () => addFromSelection("Implicit"),
  undo: () => refresh(takeBack("undo")),
  redo: () => refresh(takeBack("redo")),
  save() { takeInOtherTabs(); saveFile(); drawProgress(); },
  search() { showPane("list"); ui.search.focus(); ui.search.select(); },
  letGo() { getSelection().removeAllRanges(); hold(null); },
  help: () => ui.guide.showModal(),
  closeHelp: () => ui.guide.close(),
  startOver() { ui.guide.close(); reset(relations); refresh(); },
  forget: forgetSavedReviews,
  adopt() { ui.elsewhere.hidden = true; decide(otherDecisions()); refresh(); },
  ignore() { ui.elsewhere.hidden = true; },
};
const KEYS = {
  "j": "next", "k": "previous", "arrowright": "next", "arrowleft": "previous", "a": "accept", "x": "reject",
  "s": "pickSense", "t": "pickType", "w": "swap", "0": "reset", "1": "markArg1", "2": "markArg2", "c": "markConnective",
  "n": "add", "i": "addImplicit", "u": "undo", "/": "search", "?": "help", "escape": "letGo",
};
const CONTROL_KEYS = {s: "save", z: "undo", y: "redo"};
const LIST_STEPS = {ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity};

function actionNamed(name) {
  return ON_PAGE[name] ?? (current && ON_RELATION[name]);
}

function actionOf(event) {
  const {key, target, shiftKey} = event, isTyping = target.matches("[type=search]"), words = selectedWords();
  // With Shift, a digit's key gives a sign that differs between keyboards.
  const letter = /^Digit[12]$/.test(event.code) ? event.code.at(-1) : key.toLowerCase();
  const name = (event.ctrlKey || event.metaKey ? CONTROL_KEYS : KEYS)[letter];
  if (event.altKey || ((isTyping || document.querySelector("dialog[open]")) && name !== "save")) return null;
  // A menu keeps its arrows and its typing ahead, but j and k mean the same everywhere.
  if (target.matches("select") && !["j", "k", "/"].includes(letter) && name !== "save") return null;
  if (words && key.startsWith("Arrow")) return () => moveSelection(words, key, shiftKey);
  if (held && /^Arrow(Left|Right)$/.test(key)) return () => moveHeldEdge(key === "ArrowLeft" ? -1 : 1, shiftKey);
  if (key === "Enter" && !target.matches("button, a")) {
    return words ? ON_PAGE.add : held ? ON_PAGE.letGo : () => { showPane("text"); ui.text.focus(); };
  }
  if (target === ui.list && key in LIST_STEPS) return () => step(LIST_STEPS[key]);
  // A key that is held down must not accept relations that nobody has seen.
  if (event.repeat && (name === "accept" || name === "reject")) return null;
  return actionNamed(name === "undo" && shiftKey ? "redo" : name);
}

// A click on a dialog's backdrop has the dialog as its target.
function isOutside({target, offsetX, offsetY}) {
  return offsetX < 0 || offsetY < 0 || offsetX > target.offsetWidth || offsetY > target.offsetHeight;
}

document.onkeydown = event => {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  if (event.target.matches("select")) ui.list.focus();
  action(event);
};
document.onclick = event => {
  const {target} = event, id = target.closest("[data-relation]")?.dataset.relation;
  if (target.matches(".panes button")) showPane(target.value);
  if (target.matches("dialog") && isOutside(event)) target.close();
  actionNamed(target.closest("[data-action]")?.dataset.action)?.(event);
  if (id && !selectedWords()) {
    const relation = relations.find(it => it.id === id);
    // Drawing the current one again would spoil a double click on its words.
    if (relation !== current) (matching.includes(relation) ? select : refresh)(relation, true);
    showPane("text");
  }
};
ui.search.oninput = () => applyFilters(null, !location.hash.includes("search="));
ui.filters.onchange = ({target}) => {
  if (target === ui.search) return;
  applyFilters(null, true);
  // After a choice with the mouse, the next key is meant for the relations.
  if (choosesByMouse) ui.list.focus();
};
ui.filters.onpointerdown = ui.filters.onkeydown = ({type}) => { choosesByMouse = type === "pointerdown"; };
ui.filters.onsubmit = event => { event.preventDefault(); ui.list.focus(); };
ui.list.onscroll = growList;
window.onpopstate = () => applyFilters(readAddress());
window.onstorage = ({key}) => key?.startsWith(PREFIX) ? takeInOtherTabs([key]) : storeMissing();
window.onfocus = window.onpageshow = () => { takeInOtherTabs(); storeMissing(); };

readStorage();
applyAll();
drawMenus();
drawProgress();
applyFilters(readAddress());
ui.elsewhere.hidden = !otherDecisions().length;
if (relations.some(it => it.decision)) say("Your earlier decisions were kept by this browser.");
