"""The words at which an argument may begin or end, each with the facts that speak for or against it.

Arguments are minimal, so they seldom cross a wall: a semicolon, the edge of a quotation, or the end of another main
clause. The nearest wall looks to the model just like the sentence's edge, so that what short sentences teach holds in
long ones.
"""

from dsense.parser.tokens import (
    BREAKS,
    CLOSER,
    COLON,
    CONJUNCTION,
    FINITE,
    NON_FINITE,
    OPENER,
    PLAIN,
    PUNCTUATION,
    QUESTION,
    STOP,
    TokenTable,
    size,
    word_before,
)

Options = dict[int, list[str]]

MOST_OPTIONS = 8
"""In each direction, so that time does not grow with the square of a sentence's length."""
_WALLS = (COLON, STOP, QUESTION)


def _run_after(clause_codes: str, word: int) -> str:
    run = clause_codes[word + 1 : word + 6]
    return run[: len(run) - len(run.lstrip(BREAKS))]


def _strongest(run: str) -> str:
    return min(run, key=BREAKS.index, default="")


def ends(
    words: TokenTable, positions: range, closing: int, side: str, twin: int | None, subordinate: bool = False
) -> Options:
    """Predicates, and words before a break, nearest first.

    `twin` is the last word of the other argument, and `subordinate` says that the other is a subordinate clause.
    """
    clause_codes, tags, folded = words.clause_codes, words.tags, words.folded
    other, other_tag = ("", "") if twin is None else (clause_codes[twin], tags[twin])
    forwards = positions.step > 0
    options: Options = {}
    passed: dict[str, None] = {}
    depth, walled = 0, False
    partner = None
    if (
        twin is not None
        and other in NON_FINITE
        and forwards
        and CONJUNCTION in _run_after(clause_codes, twin)
        and not subordinate
    ):
        alike = [at for at in positions if clause_codes[at] == other]
        partner = next((at for at in alike if tags[at] == other_tag), alike[0] if alike else None)
    for at in positions:
        code = clause_codes[at]
        if code in BREAKS:
            depth += forwards and (code == OPENER) - (code == CLOSER)
            continue
        if code == PLAIN and at != closing and clause_codes[at + 1] not in BREAKS:
            continue
        run = "" if at == closing else _run_after(clause_codes, at)
        if depth > 0 and at != closing and CLOSER not in run:
            continue
        joint = "$" if at == closing else _strongest(run)
        paired = at == partner
        wall = at == closing or (
            depth <= 0
            and (joint in _WALLS or CLOSER in run or paired or (subordinate and code == FINITE and bool(run)))
        )
        facts = [f"{side}edge={code}{joint}", f"{side}role={code} {not options}"]
        if walled:
            facts += [f"{side}beyond", f"{side}beyond={joint == '$'}"]
        else:
            facts += [
                f"{side}wall={wall}",
                f"{side}twin={code == other} {other}",
                f"{side}same tag={tags[at] == other_tag}",
                f"{side}rhyme={twin is not None and folded[at][-2:] == folded[twin][-2:]}",
                f"{side}size={size(abs(at - positions.start))}",
            ]
            if not (wall and forwards):
                following = folded[min(at + 1 + (clause_codes[at + 1 : at + 2] in PUNCTUATION), closing)]
                facts += [f"{side}tag={tags[at]} {joint}", f"{side}next={following}"]
                facts.append(f"{side}rest={words.skeleton(at + 1, closing + 1)[:2]}")
        options[at] = [*facts, *passed]
        passed[f"{side}past={code}{joint}"] = None
        walled = walled or (wall and forwards)
        # No argument leaves the quotation that holds its connective, or outruns the conjunct that mirrors the other.
        closed = forwards and (run.count(CLOSER) > depth or paired)
        if closed or len(options) == MOST_OPTIONS:
            break
    return options


def starts(words: TokenTable, last: int, opening: int, side: str, head: str, subordinate: bool = False) -> Options:
    """The words from `last` back to `opening` that can open a clause whose predicate has the code `head`.

    `side` says where the clause lies, and prefixes every fact: `=` is a conjunct before its conjunction.
    """
    clause_codes, tags, folded = words.clause_codes, words.tags, words.folded
    options: Options = {}
    passed: dict[str, None] = {}
    depth, walled = 0, False
    for at in range(last, opening - 1, -1):
        code = clause_codes[at]
        depth += (code == CLOSER) - (code == OPENER and depth > 0)
        if at > opening and (code in BREAKS or (clause_codes[at - 1] == PLAIN and at - opening > 1)):
            continue
        word = word_before(words, at, opening)
        run = clause_codes[word + 1 : at]
        if at > opening and (depth > run.count(OPENER) or len(options) >= MOST_OPTIONS):
            continue
        joint = _strongest(run)
        edge = clause_codes[word] + joint if word >= opening else f"^{joint}"
        wall = word < opening or (
            (joint in _WALLS and CLOSER not in run[-1:])
            or run.count(OPENER) > depth
            or (subordinate and clause_codes[word] == FINITE and bool(run) and CLOSER not in run)
            or (side == "=" and CONJUNCTION in run)
        )
        if walled:
            facts = [f"{side}beyond", f"{side}beyond={edge}"]
        elif wall:
            facts = [f"{side}wall", f"{side}size={size(last - at)}", f"{side}wall={head}", f"{side}opener={folded[at]}"]
            facts.append(f"{side}wall at={edge}")
        else:
            facts = [
                f"{side}edge={edge}",
                f"{side}size={size(last - at)}",
                f"{side}head={head} {edge}",
                f"{side}joint={joint}",
                f"{side}tag={tags[word]} {joint}",
                f"{side}link={folded[at - 1]}",
                f"{side}first tag={tags[at]}",
                f"{side}left={size(at - opening)} {joint}",
            ]
        options[at] = [*facts, *passed]
        if edge != PLAIN:
            passed[f"{side}past={edge}"] = None
            if CONJUNCTION in run:
                passed[f"{side}past link={clause_codes[word]} {folded[at - 1]}"] = None
        if run.count(OPENER) > depth:
            break
        walled = walled or wall
    return options
