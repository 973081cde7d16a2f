// Moving the edges of the current relation's spans, by dragging their handles or with the arrows.

// The edge that the arrows move: its role, its side (0 starts a piece and 1 ends it), and its offset.
let held = null;

function edgesOf(relation, role) {
  return relation[role].flatMap(range => range.map((offset, side) => ({role, side, offset})));
}

function edgeName({side, role}) {
  return `the ${side ? "end" : "start"} of ${ROLES[role]}`;
}

function handleOf(edge) {
  return make("span", {
    "class": `edge ${alike(edge, held) ? "held" : ""}`,
    "data-role": edge.role,
    "data-side": edge.side,
    "data-offset": edge.offset,
    "title": `Drag ${edgeName(edge)}`,
  });
}

// The changes that put an edge at an offset, or null if nothing would be left of its span.
function withEdge(relation, {role, side, offset}, to) {
  const {doc} = relation, between = [Math.min(offset, to), Math.max(offset, to)], grows = side ? to > offset : to < offset;
  const span = trimmed(doc, grows ? joined(doc, relation[role], between) : without(relation[role], between));
  return span.length ? withSpan(relation, role, span) : null;
}

function hold(edge) {
  held = edge;
  drawText();
  scrollToShow(ui.text, ui.text.querySelector(".held")?.getBoundingClientRect());
  say(edge ? `← → move ${edgeName(edge)} by a word, with Shift by a letter. Esc lets go.` : "");
}

function holdNextEdge(role) {
  const edges = edgesOf(current, role);
  if (!edges.length) return say(`Select the words of ${ROLES[role]} first.`);
  hold(edges[(edges.findIndex(it => alike(it, held)) + 1) % edges.length]);
}

function moveHeldEdge(direction, byLetter) {
  const edge = held, to = nextEdge(current.doc, edge.offset, direction, edge.side, byLetter);
  const changes = to !== null && withEdge(current, edge, to);
  if (!changes) return;
  correct(current, changes);
  refresh(current);
  const distance = it => it.side === edge.side ? Math.abs(it.offset - to) : Infinity;
  hold(edgesOf(current, edge.role).reduce((a, b) => distance(b) < distance(a) ? b : a));
}

function offsetUnder(x, y) {
  const caret = document.caretPositionFromPoint?.(x, y), range = caret ? null : document.caretRangeFromPoint?.(x, y);
  const [node, place] = caret ? [caret.offsetNode, caret.offset] : [range?.startContainer, range?.startOffset];
  return node && ui.text.contains(node) ? offsetAt(node, place) : null;
}

function dragEdge(press) {
  if (!press.target.matches(".edge")) return;
  const {role, side, offset} = press.target.dataset, edge = {role, side: Number(side), offset: Number(offset)};
  // The handle hangs above or below its line, and the pointer stays that far from the words that it means.
  const box = press.target.getBoundingClientRect(), lift = press.clientY - (box.top + box.bottom) / 2;
  const pane = ui.text, relation = current;
  let changes = null, last = edge.offset;
  press.preventDefault();
  pane.setPointerCapture(press.pointerId);
  pane.classList.add("dragging");
  pane.onpointermove = move => {
    const at = offsetUnder(move.clientX, move.clientY - lift);
    if (at === null) return;
    const stops = [[at + 1, -1], [at, 1]].map(way => nextEdge(relation.doc, ...way, edge.side, move.shiftKey));
    const [to] = [edge.offset, ...stops].filter(it => it !== null).sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    if (to === last) return;
    last = to;
    changes = to === edge.offset ? null : withEdge(relation, edge, to) ?? changes;
    drawText({...relation, ...changes});
  };
  pane.onpointerup = pane.onpointercancel = ({type}) => {
    pane.onpointermove = pane.onpointerup = pane.onpointercancel = null;
    pane.classList.remove("dragging");
    if (changes && type === "pointerup") correct(relation, changes);
    refresh(relation);
    if (!changes) hold(edge);
  };
}

ui.text.onpointerdown = dragEdge;
