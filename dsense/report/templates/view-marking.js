// Selected words, which become a span of the current relation or the start of a new one.

function selectedWords() {
  const selection = getSelection(), {doc} = drawn;
  if (selection.isCollapsed || !ui.text.contains(selection.anchorNode)) return null;
  const first = selection.getRangeAt(0), last = selection.getRangeAt(selection.rangeCount - 1);
  const ends = [offsetAt(first.startContainer, first.startOffset), offsetAt(last.endContainer, last.endOffset)];
  const [range] = trimmed(doc, [ends]);
  // Within one word the selection is exact, because a suffix may be a connective.
  return range ? (BLANK.test(slice(doc, ...range)) ? wholeWords(doc, range) : range) : null;
}

function selectWords([start, end]) {
  if (start < drawn.from || end > drawn.to) drawTextAt(drawn.doc, start);
  getSelection().setBaseAndExtent(...pointAt(start, 0), ...pointAt(Math.min(end, drawn.to), 1));
  scrollToShow(ui.text, getSelection().getRangeAt(0).getBoundingClientRect());
}

function selectWordAt(start) {
  if (start !== null) selectWords([start, nextEdge(drawn.doc, start, 1, 1)]);
}

// The arrows move a selection by a word or a sentence. With Shift they move only its end.
function moveSelection([start, end], key, extend) {
  const {doc} = drawn, direction = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  const bySentence = key === "ArrowUp" || key === "ArrowDown";
  if (extend) {
    const from = bySentence ? sentenceAt(doc, end + direction, direction < 0 ? -1 : 0)[1] : end;
    const to = nextEdge(doc, from, bySentence ? -1 : direction, 1);
    if (to > start) selectWords([start, to]);
  } else if (bySentence) {
    selectWordAt(nextEdge(doc, sentenceAt(doc, start, direction)[0] - 1, 1, 0));
  } else {
    selectWordAt(nextEdge(doc, start, direction, 0));
  }
}

function placeToolbar() {
  ui.marking.hidden = !selectedWords();
  if (ui.marking.hidden) return;
  ui.roles.hidden = !current;
  const box = getSelection().getRangeAt(0).getBoundingClientRect(), {offsetWidth, offsetHeight, style} = ui.marking;
  const within = (value, most) => `${Math.max(4, Math.min(most - 4, value))}px`;
  const left = Math.max(ui.text.getBoundingClientRect().left + 4, (box.left + box.right - offsetWidth) / 2);
  style.left = within(left, document.body.clientWidth - offsetWidth);
  style.top = within(box.bottom + 12, innerHeight - offsetHeight);
}

function markAs(role, partly) {
  const range = selectedWords();
  if (!range) return holdNextEdge(role);
  const {doc} = current, own = current[role];
  let span = [range];
  if (partly || ui.partly.checked) {
    const isInside = !trimmed(doc, own.reduce(without, span)).length;
    span = isInside ? trimmed(doc, without(own, range)) : joined(doc, own, range);
  }
  if (!span.length) return say(`That would leave ${ROLES[role]} empty.`);
  correct(current, withSpan(current, role, span));
  ui.partly.checked = false;
  refresh(current);
}

// A first guess at the arguments: what lies on each side in the sentence, or else the next sentence that way.
function shapeAround(doc, [start, end], type) {
  const words = (...ranges) => ranges.map(it => trimmed(doc, [it], BLANK_OR_STOP)).find(it => it.length) ?? [];
  const arg1 = words([sentenceAt(doc, start)[0], start], sentenceAt(doc, start, -1));
  if (type === "Implicit") return {type, connective: [], arg1, arg2: words([start, end])};
  return {type, connective: [[start, end]], arg1, arg2: words([end, sentenceAt(doc, end - 1)[1]], sentenceAt(doc, end - 1, 1))};
}

function addFromSelection(type) {
  const range = selectedWords(), {doc} = drawn;
  if (!range) {
    ui.text.focus({preventScroll: true});
    selectWordAt(nextEdge(doc, (current?.anchor ?? drawn.from) - 1, 1, 0) ?? nextEdge(doc, drawn.to, -1, 0));
    return say("Select the missed connective, by mouse or with the arrows (Shift extends), and press n.");
  }
  const shape = shapeAround(doc, range, type), known = doc.relations.find(it => samePlace(it, shape));
  if (known) {
    refresh(known);
    return say("There is a relation here already.");
  }
  if (!shape.arg1.length && !shape.arg2.length) return say("There is no text round these words for the arguments.");
  refresh(addRelation(doc, shape));
  say("The arguments are a first guess: check their edges, or swap them with w.");
  pickSense(current);
}

document.onselectionchange = ui.text.onscroll = placeToolbar;
// A press on the toolbar would otherwise drop the selection that it is about.
ui.marking.onmousedown = ui.add.onmousedown = event => event.preventDefault();
// The toolbar must not get under a mouse that is still selecting.
ui.text.onmousedown = () => ui.marking.classList.add("waiting");
document.onmouseup = () => ui.marking.classList.remove("waiting");
