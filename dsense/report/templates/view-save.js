// The saved file: JSON Lines as `dsense convert` writes them, with each text in its document's first record.

function verdictOf({given, verdict, type}) {
  // Gold that the file brought was never a proposal, and confirming it does not make it one.
  const wasGold = given && !given.verdict && !types[type].senseless;
  return wasGold && verdict === "accepted" ? "" : verdict ?? "";
}

function lineOf(relation, rest) {
  const {doc, given, decision} = relation, roles = Object.keys(ROLES), names = data.columnNames;
  const isAsGiven = name => given && alike(relation[name], given[name]);
  const cells = roles.every(isAsGiven) && types[given.type].marked === types[relation.type].marked && given.cells;
  const record = {
    ...Object.fromEntries(roles.map((role, at) => [role, cells ? cells[at] : textOf(relation, role, " ")])),
    doc: doc.id,
    type: relation.type,
    sense: (isAsGiven("senses") && given.spelling) || relation.senses.join(";"),
    ...(doc.extent !== "rows" && Object.fromEntries(roles.map(role => [`${role}_spans`, relation[role]]))),
    [names.verdict]: verdictOf(relation),
    ...(decision?.proposed && relation.senses.length && {[names.proposed]: decision.proposed}),
    ...(relation.reasons.length && {reasons: relation.reasons}),
  };
  // An implicit relation's inserted connective is not in the text, and outlives a change to its arguments.
  if (given?.cells && !given.connective.length && !relation.connective.length) record.connective = given.cells[0];
  const fields = [JSON.stringify(record).slice(1, -1), given?.columns, JSON.stringify(rest).slice(1, -1)];
  return `{${fields.filter(Boolean).join(", ")}}`;
}

function linesOf(doc) {
  const text = doc.extent === "whole" ? {[data.columnNames.text]: doc.text} : {};
  if (!doc.relations.length) return doc.extent === "whole" ? [JSON.stringify({doc: doc.id, ...text})] : [];
  return doc.relations.map((relation, at) => lineOf(relation, at ? {} : text));
}

function saveFile() {
  // Other programs' line readers also break at these three.
  const escaped = line => line.replace(/[\x85\u2028\u2029]/g, it => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const file = new Blob(documents.flatMap(linesOf).map(line => `${escaped(line)}\n`), {type: "application/x-ndjson"});
  const name = `${ui.title.textContent.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 80)}-reviewed.jsonl`;
  make("a", {href: URL.createObjectURL(file), download: name}).click();
  for (const scope of documents.map(scopeOf).filter(isUnsaved)) store(scope, UNSAVED, false);
  flush();
  say([
    `${name} goes to your downloads.`,
    documents.some(doc => doc.extent !== "whole")
      && "The input came without its whole text, so it can train senses but no parser.",
    data.notSaved.length && `It leaves out: ${data.notSaved.join(", ")}.`,
  ].filter(Boolean).join(" "));
}
