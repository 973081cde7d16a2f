// Keeps decisions in the browser. Each has an entry of its own, so that two tabs never overwrite each other's work.
// Nothing is ever removed for being undone: an entry becomes null, which another tab can tell from a cleared storage.

const PREFIX = "dsense:";
const UNSAVED = "unsaved";
// By scope, then by key. This is the work itself, and it goes on when the browser's storage fails.
const stored = new Map();
const unstored = new Map();

function scopeOf(doc) {
  return `${PREFIX}${doc.textDigest}:${doc.goldDigest}`;
}

function entriesOf(scope) {
  return stored.get(scope) ?? stored.set(scope, new Map()).get(scope);
}

function store(scope, key, value) {
  entriesOf(scope).set(key, value);
  unstored.set(`${scope}/${key}`, JSON.stringify(value));
}

function flush() {
  try {
    for (const [name, written] of unstored) {
      localStorage.setItem(name, written);
      unstored.delete(name);
    }
  } catch {
    // What is left is tried again with the next decision, and the banner tells the reviewer meanwhile.
  }
  ui.unstored.hidden = !unstored.size;
}

function storedNames() {
  try {
    return Object.keys(localStorage).filter(name => name.startsWith(PREFIX));
  } catch {
    return [];
  }
}

// Takes in what other tabs have decided, and returns the names of those entries.
function readStorage(names = storedNames()) {
  return names.filter(name => {
    try {
      const [scope, key] = name.split("/"), written = localStorage.getItem(name), value = JSON.parse(written);
      if (written === null || unstored.has(name) || alike(entriesOf(scope).get(key), value)) return false;
      return entriesOf(scope).set(key, value);
    } catch {
      return false;
    }
  });
}

// The browser's data may have been cleared while the page was open.
function storeMissing() {
  const present = new Set(storedNames());
  for (const scope of documents.map(scopeOf)) {
    for (const [key, value] of entriesOf(scope)) if (!present.has(`${scope}/${key}`)) store(scope, key, value);
  }
  flush();
}

function decisionsOf(scope) {
  const isWhole = it => it && Object.hasOwn(types, it.type)
    && [...Object.keys(ROLES), "senses"].every(name => Array.isArray(it[name]));
  return new Map([...entriesOf(scope)].filter(([, decision]) => isWhole(decision)));
}

function isUnsaved(scope) {
  return Boolean(entriesOf(scope).get(UNSAVED));
}

// Unsaved work on the same text under other gold may be another annotator's, so it is only offered.
function otherScopes(doc) {
  const text = `${PREFIX}${doc.textDigest}:`;
  return [...stored.keys()].filter(it => it.startsWith(text) && it !== scopeOf(doc) && isUnsaved(it));
}

function forgetSavedReviews() {
  const own = new Set(documents.map(scopeOf));
  readStorage();
  for (const name of storedNames()) {
    const [scope] = name.split("/");
    if (!own.has(scope) && entriesOf(scope).get(UNSAVED) === false) localStorage.removeItem(name);
  }
  flush();
}
