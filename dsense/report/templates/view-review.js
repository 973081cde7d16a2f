// A reviewer's decisions, and undoing them. A decision is the whole relation as the reviewer left it, so it means the
// same in a page that another model has made.

const STATUSES = {
  unreviewed: "Unreviewed", unlabelled: "No sense", accepted: "Accepted", corrected: "Corrected", added: "Added",
  rejected: "Rejected", gold: "Gold",
};
const SHAPE = ["type", ...Object.keys(ROLES)];
const DECIDED = [...SHAPE, "senses", "verdict"];
const NEW = "new-";
const steps = {undo: [], redo: []};
let relations = [];

function isOpen(relation) {
  return relation.status === "unreviewed" || relation.status === "unlabelled";
}

// The gold senses, or those that accepting would make gold.
function sensesOf(relation) {
  const {given} = relation, guess = given?.sense && !given.label ? [given.sense] : [];
  return types[relation.type].senseless ? [] : [relation.senses, given?.senses ?? [], guess].find(it => it.length) ?? [];
}

function statusOf(relation) {
  const {given, decision, verdict} = relation;
  if (verdict === "rejected" || verdict === "unreviewed") return verdict;
  if (!relation.senses.length && !relation.label && !types[relation.type].senseless) return "unlabelled";
  if (!decision) return "gold";
  if (!given) return "added";
  const isUnchanged = SHAPE.every(name => alike(relation[name], given[name]));
  return isUnchanged && alike(relation.senses, sensesOf({...given, given})) ? "accepted" : "corrected";
}

function samePlace(one, other) {
  if (one.connective.length || other.connective.length) return overlap(one.connective, other.connective);
  return overlap(one.arg1, other.arg1) && overlap(one.arg2, other.arg2);
}

function applyDecisions(doc) {
  const decisions = decisionsOf(scopeOf(doc)), keys = new Set(doc.relations.map(it => it.key));
  for (const [key, decision] of decisions) {
    if (keys.has(key)) continue;
    // Another model may have found the same relation with other edges.
    const found = doc.relations.find(it =>
      it.given?.verdict === "unreviewed" && !decisions.has(it.key) && samePlace(it.given, decision));
    if (found) found.key = key;
    else doc.relations.push({doc, key, gold: [], rivals: [], reasons: []});
  }
  doc.relations = doc.relations.filter(it => it.given || decisions.has(it.key));
  for (const relation of doc.relations) {
    const {given} = relation, decision = decisions.get(relation.key);
    for (const name of DECIDED) relation[name] = (decision ?? given)[name];
    const keepsGold = given && alike(relation.senses, given.senses);
    const later = Math.max(relation.arg1[0]?.[0] ?? 0, relation.arg2[0]?.[0] ?? 0);
    Object.assign(relation, {
      decision,
      id: `${doc.number}-${relation.key}`,
      anchor: relation.connective.at(-1)?.[1] ?? later,
      gold: keepsGold ? given.gold : relation.senses,
      disagrees: keepsGold && given.disagrees && relation.verdict !== "rejected",
    });
    relation.status = statusOf(relation);
  }
  doc.relations.sort((a, b) => a.anchor - b.anchor);
}

function applyAll(changed = documents) {
  changed.forEach(applyDecisions);
  relations = documents.flatMap(doc => doc.relations);
}

// A step is a list of {doc, key, decision}. This carries one out, and returns the step that takes it back.
function carryOut(step) {
  const back = step.map(({doc, key}) => ({doc, key, decision: entriesOf(scopeOf(doc)).get(key) ?? null}));
  for (const {doc, key, decision} of step) {
    store(scopeOf(doc), UNSAVED, true);
    store(scopeOf(doc), key, decision);
  }
  flush();
  applyAll([...new Set(step.map(it => it.doc))]);
  return back;
}

function decide(step) {
  if (step.length) Object.assign(steps, {redo: []}).undo.push(carryOut(step));
}

// `from` is "undo" or "redo". Returns the relation that has changed, if it still exists.
function takeBack(from) {
  const step = steps[from].pop();
  if (!step) return null;
  steps[from === "undo" ? "redo" : "undo"].push(carryOut(step));
  return step[0].doc.relations.find(it => it.key === step[0].key);
}

// Undoing here must not wipe out what another tab has decided since.
function dropSteps(names) {
  const changed = new Set(names);
  for (const from of ["undo", "redo"]) {
    steps[from] = steps[from].filter(step => !step.some(({doc, key}) => changed.has(`${scopeOf(doc)}/${key}`)));
  }
}

function correct(relation, changes) {
  const next = {...relation, verdict: "accepted", ...changes}, {doc, key, given} = relation;
  if (!types[next.type].marked) next.connective = [];
  if (next.verdict === "accepted") next.senses = sensesOf(next);
  const decision = Object.fromEntries(DECIDED.map(name => [name, next[name]]));
  const proposed = relation.decision?.proposed ?? (given?.verdict === "unreviewed" ? given.sense : undefined);
  if (!alike({...decision, proposed}, relation.decision)) decide([{doc, key, decision: {...decision, proposed}}]);
}

function reset(some) {
  decide(some.filter(it => it.decision).map(({doc, key}) => ({doc, key, decision: null})));
}

function reject(relation) {
  if (!relation.given && relation.key.startsWith(NEW)) reset([relation]);
  else correct(relation, {verdict: "rejected"});
}

function addRelation(doc, shape) {
  const key = NEW + Math.random().toString(36).slice(2, 10);
  decide([{doc, key, decision: {...shape, senses: [], verdict: "accepted"}}]);
  return doc.relations.find(it => it.key === key);
}

// The changes that give a role a new span. An argument takes its words from the other one.
function withSpan(relation, role, span) {
  if (role === "connective") return {connective: span, type: types[relation.type].marked ? relation.type : "Explicit"};
  const other = role === "arg1" ? "arg2" : "arg1";
  const rest = trimmed(relation.doc, span.reduce(without, relation[other]), BLANK_OR_STOP);
  return {[role]: span, [other]: overlap(span, relation[other]) && rest.length ? rest : relation[other]};
}

// The step that would take over unsaved decisions from pages with other gold. Those made in this page come first.
function otherDecisions() {
  return documents.flatMap(doc => otherScopes(doc).flatMap(scope => [...decisionsOf(scope)].flatMap(([key, decision]) => {
    const own = doc.relations.find(it => it.key === key) ?? doc.relations.find(it => samePlace(it, decision));
    const isKnown = own && (own.decision || DECIDED.every(name => alike(own[name], decision[name])));
    return isKnown ? [] : [{doc, key: own?.key ?? key, decision}];
  })));
}
