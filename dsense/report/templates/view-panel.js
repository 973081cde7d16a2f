// The facts of the selected relation, and the progress of the review.

const TRANSITIONS = {
  "Continue": "the same topic, still the most prominent",
  "Retain": "the same topic, but no longer the most prominent",
  "Smooth-Shift": "a new topic, which is the most prominent",
  "Rough-Shift": "the topic is dropped, and no new one stands out",
};

function terms(entries) {
  const items = entries.flatMap(([term, ...values]) =>
    values.some(Boolean) ? [make("dt", {}, term), ...values.filter(Boolean).map(value => make("dd", {}, value))] : []);
  return items.length > 0 && make("dl", {}, items);
}

function factsOf(relation) {
  const {doc, given, sense, confidence, connectiveConfidence, transition, reasons} = relation;
  const withShare = (name, share) => share === undefined ? name : `${name} ${share.toFixed(2)}`;
  const rivals = relation.rivals.filter(([, share]) => share >= 0.005).map(it => withShare(...it));
  const place = make("a", {href: linkTo(relation), title: "A link to this relation"},
    doc.id + (relation.line ? `, line ${relation.line}` : ""));
  // The model's findings are about the spans that it saw.
  const isAsGiven = given && Object.keys(ROLES).every(role => alike(relation[role], given[role]));
  return make("div", {"class": "columns"},
    terms([
      ["Gold", relation.status !== "rejected" && [...new Set([...relation.senses, relation.label])].filter(Boolean).join("; ")],
      ["Predicted", sense && withShare(sense, confidence) + (rivals.length ? `, or ${rivals.join(", ")}` : "")],
      ["Connective",
        connectiveConfidence !== undefined && `probability ${connectiveConfidence.toFixed(2)} that it is one here`,
        relation.unknown && "unknown to the model"],
      ["Centering", isAsGiven && transition && [transition, make("span", {"class": "soft"}, `: ${TRANSITIONS[transition]}`)]],
      ["Relation", [[relation.type, isAsGiven && relation.form].filter(Boolean).join(" · "), " · ", place]],
    ]),
    terms([["Why", ...reasons, reasons.some(it => it.includes("(+"))
      && make("span", {"class": "soft"}, "(+n) is a clue’s weight: +0.7 doubles the odds.")]]));
}

function drawPanel() {
  const place = matching.indexOf(current);
  ui.previous.disabled = place < 1;
  ui.next.disabled = place >= matching.length - 1;
  ui.actions.hidden = !current;
  ui.detail.scrollTop = 0;
  if (!current) {
    const hint = pattern ? " The search looks for whole words; * stands for any letters." : "";
    ui.headline.replaceChildren(relations.length ? `No relation matches the filters.${hint}` : "No relation was found.");
    ui.facts.replaceChildren();
    return;
  }
  const line = headline(current);
  line.append(make("span", {"class": "badge"}, STATUSES[current.status]));
  ui.reset.disabled = !current.decision;
  ui.headline.replaceChildren(line);
  ui.facts.replaceChildren(factsOf(current));
}

function drawProgress() {
  const done = relations.filter(it => !isOpen(it)).length, unsaved = documents.map(scopeOf).some(isUnsaved);
  Object.assign(ui.meter, {max: relations.length || 1, value: done});
  ui.progress.textContent = `${done} of ${relations.length} reviewed`;
  ui.undo.disabled = !steps.undo.length;
  ui.redo.disabled = !steps.redo.length;
  ui.save.classList.toggle("unsaved", unsaved);
  // A private window forgets its storage when it closes, and a page cannot tell that it is in one.
  window.onbeforeunload = unsaved ? event => event.preventDefault() : null;
}
