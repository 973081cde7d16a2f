// The list from which a sense or a type is picked, by a click or by typing a few of its letters.

let picking = null;

// `choices` are [name, remark]. With `isFree`, the reviewer may give a name of their own, or several.
function pick(question, choices, isFree, onPick) {
  picking = {choices, isFree, onPick, shown: [], at: 0};
  ui.question.textContent = question;
  ui.typed.value = "";
  ui.further.checked = false;
  ui.several.hidden = !isFree;
  ui.picker.showModal();
  narrowChoices();
}

function narrowChoices() {
  const typed = ui.typed.value.trim(), words = folded(typed).split(/[\s.:]+/).filter(Boolean);
  const shown = picking.choices.filter(([name]) => words.every(word => folded(name).includes(word)));
  // Typing `conc` means Concession itself, and not what lies under it.
  const rank = ([name]) => folded(name.split(".").at(-1)).startsWith(words.at(-1)) ? 0 : 1;
  if (words.length) shown.sort((a, b) => rank(a) - rank(b));
  if (picking.isFree && /\p{L}/u.test(typed) && !shown.some(([name]) => name === typed)) {
    shown.push([typed, "a sense of your own"]);
  }
  picking.shown = shown;
  ui.choices.replaceChildren(...shown.map(([name, remark], at) =>
    make("li", {"id": `choice${at}`, "role": "option", "data-class": name.split(".")[0], "data-at": at},
      senseName(name), make("span", {"class": "share"}, remark))));
  moveChoice(0);
}

function moveChoice(to) {
  picking.at = Math.max(0, Math.min(picking.shown.length - 1, to));
  [...ui.choices.children].forEach((item, at) => item.setAttribute("aria-selected", at === picking.at));
  ui.typed.setAttribute("aria-activedescendant", `choice${picking.at}`);
  ui.choices.children[picking.at]?.scrollIntoView({block: "nearest"});
}

function choose(at, event) {
  if (!picking.shown[at]) return;
  ui.picker.close();
  ui.text.focus({preventScroll: true});
  picking.onPick(picking.shown[at][0], event.shiftKey || ui.further.checked);
}

function pickSense(relation) {
  if (types[relation.type].senseless) return say(`${relation.type} has no sense. Change the type first.`);
  const likely = [...(relation.sense ? [[relation.sense, relation.confidence]] : []), ...relation.rivals];
  const choices = new Map(likely.map(([sense, share]) => [sense, share?.toFixed(2) ?? "predicted"]));
  // Senses of the depth that the reviewer is working at come first.
  const depth = sense => sense.split(".").length;
  const usual = depth(sensesOf(relation)[0] ?? relations.find(it => it.sense)?.sense ?? "");
  const known = [...data.senses, ...relations.flatMap(it => it.senses)].sort();
  for (const sense of known.sort((a, b) => (depth(a) !== usual) - (depth(b) !== usual))) {
    if (!choices.has(sense)) choices.set(sense, "");
  }
  pick(`Sense of ${nameOf(relation)}`, [...choices], true, (sense, isFurther) => {
    correct(relation, {senses: [...new Set([...(isFurther ? sensesOf(relation) : []), sense])]});
    refresh(relation);
  });
}

function pickType(relation) {
  const choices = Object.keys(types).map(name => [name, name === relation.type ? "now" : ""]);
  pick(`Type of ${nameOf(relation)}`, choices, false, type => {
    if (types[type].marked && !relation.connective.length && !relation.given?.connective.length) {
      return say(`${type} needs a connective. Select its words in the text first, and press c.`);
    }
    correct(relation, {type, connective: relation.connective.length ? relation.connective : relation.given?.connective});
    refresh(relation);
    if (relation.status === "unlabelled") pickSense(relation);
  });
}

ui.typed.oninput = narrowChoices;
ui.picker.onclick = event => {
  const item = event.target.closest("[data-at]");
  if (item) choose(Number(item.dataset.at), event);
};
ui.picker.onkeydown = event => {
  const by = {ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10}[event.key];
  if (by) moveChoice(picking.at + by);
  else if (event.key === "Enter") choose(picking.at, event);
  else if (event.key === "Escape") ui.picker.close();
  else return;
  event.preventDefault();
  event.stopPropagation();
};
