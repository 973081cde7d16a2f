"""What speaks for or against a candidate being a connective here."""

from dsense.core.document import Token
from dsense.parser.candidates import LONGEST_GAP, Candidate, last_piece
from dsense.parser.tokens import (
    COMMA,
    CONDITIONAL,
    CONJUNCTION,
    FINITE,
    PARTICIPLE,
    PLAIN,
    PREDICATES,
    QUESTION,
    VERBAL_NOUN,
    TokenTable,
    size,
    word_before,
)

_PIECE, _AFTER_WORD = "piece", "conjunction after a plain word"
EXACT, _REACH = "exact context=", 3


def kind_of(words: TokenTable, candidate: Candidate) -> str:
    first = candidate.positions[0]
    if candidate.in_pair:
        return _PIECE
    after_word = first and words.clause_codes[first - 1 : first + 1] == PLAIN + CONJUNCTION
    return _AFTER_WORD if after_word and candidate.kind == "conjunction" else candidate.kind


def form_of(candidate: Candidate, kind: str) -> str:
    return f"{candidate.form} {kind}" if kind == _AFTER_WORD else candidate.form


def exact_context(words: TokenTable, candidate: Candidate) -> str:
    """A feature that hardly ever recurs in another sentence. By it a model remembers a single correction."""
    first, last = candidate.positions[0], candidate.positions[-1]
    opening, closing = words.limits(words.sentence(first))
    return EXACT + " ".join(words.folded[max(first - _REACH, opening) : min(last + _REACH, closing) + 1])


def usage_features(words: TokenTable, candidate: Candidate) -> list[str]:
    """Most features weigh both for the candidate's kind and for its form, so a rare form behaves as its kind does."""
    positions, kind = candidate.positions, kind_of(words, candidate)
    form = form_of(candidate, kind)
    first, last = positions[0] - candidate.measure, positions[-1]
    sentence = words.sentence(first)
    opening, closing = words.limits(sentence)
    tags, folded, clause_codes, tokens = words.tags, words.folded, words.clause_codes, words.tokens
    before, after = first > opening, last < closing
    left, left_role, previous = (tags[first - 1], clause_codes[first - 1], folded[first - 1]) if before else "^^^"
    right, right_role, following = (tags[last + 1], clause_codes[last + 1], folded[last + 1]) if after else "$$$"
    behind, ahead = words.skeleton(opening, first), words.skeleton(last + 1, closing + 1)
    ending = clause_codes[closing + 1 : words.bounds[sentence + 1]]
    shared = [
        "",
        f"tag={tags[last]}",
        f"left={left}",
        f"right={right}",
        f"left role={left_role}",
        f"right role={right_role}",
        f"roles={left_role}{clause_codes[last]}{right_role}",
        f"word before={previous}",
        f"ending before={words.language.ending(previous)}",
        f"behind={behind[-2:]}",
        f"ahead={ahead[:1]}",
        f"ahead two={ahead[:2]}",
        f"place={min(first - opening, 4)}",
        f"remaining={size(closing - last)}",
        f"clauses={_has_predicate(behind)} {clause_codes[last]} {_has_predicate(ahead)}",
        f"lemma after={tokens[last + 1].lemma if after else '$'}",
    ]
    own = [
        f"word={tokens[last].form.lower()}",
        f"left two={tags[first - 2] if first - 1 > opening else '^'} {left}",
        f"sides={left} {right}",
        f"second after={folded[last + 2] if last + 1 < closing else '$'}",
        f"finite={FINITE in behind} {FINITE in ahead}",
        f"opens={words.opens_paragraph(sentence)} {not sentence} {before}",
    ]
    host = word_before(words, first, opening)  # a quotation may close between a verb and its postposition
    previous_token = tokens[host] if host >= opening else None
    shared += [
        f"function={tokens[last].deprel}",
        f"function before={previous_token and previous_token.deprel} {left_role}",
        f"suffixes before={previous_token and previous_token.xpos}",
        f"host={clause_codes[host] + words.language.ending(folded[host]) if previous_token else '^'}",
        f"governor={_governor(words, last)}",
        f"governor before={_governor(words, first - 1) if before else '^'}",
    ]
    own += [
        f"letters before={previous[-3:]}",
        f"lemma before={previous_token and previous_token.lemma}",
        f"word after={following}",
    ]
    if kind == "clitic":
        own += _parallel(words, first, sentence)
    if candidate.hosted:  # the weights know *ise* mostly as a word of its own, so it is described as that word too
        shared += [f"tag=AUX{CONDITIONAL}", "function=advmod:emph", f"word={form}"]
    if kind == "converb":
        lemma = tokens[last].lemma
        shared += [f"lemma={lemma}", f"parts={tokens[last].xpos}", f"echo={following[:3] == folded[last][:3]}"]
        own += [
            f"with={previous} {lemma}",
            f"then={lemma} {following[:3]}",
            f"clause opener={folded[_clause_start(words, first, opening)]}",
        ]
    elif clause_codes[last] == CONJUNCTION and before and after and last - first < len(positions):
        shared += _coordination(words, first, last, opening, closing)
    elif candidate.measure:
        own += [
            f"measure={before}",
            f"unit={folded[positions[0] - 1]}",
            f"measure tag={tags[first]} {tags[positions[0] - 1]}",
        ]
    elif last - first >= len(positions):
        resumed = last_piece(positions)
        end = word_before(words, resumed, opening)
        shared += [
            f"gap end={clause_codes[end]}",
            f"gap tag={tags[end]}",
            f"gap={size(resumed - first)} {FINITE in clause_codes[first:resumed]}",
        ]
    if QUESTION in ending:
        answer = words.limits(sentence + 1) if sentence + 2 < len(words.bounds) else None
        shared += [f"question={ending[-1]}", f"answer={answer and clause_codes[answer[1] + 1 : answer[1] + 2]}"]
        shared.append(f"answer opens={answer and folded[answer[0] - 1 + (answer[0] <= answer[1])]}")
        shared += _answered(words, sentence, "particle" if tokens[last].upos == "AUX" else "word")
    return [f"{kind}|{it}" for it in shared] + [f"{form}|{it}" for it in shared + own]


def _governor(words: TokenTable, position: int) -> str:
    head = words.head(position)
    return "none" if head is None else f"{words.clause_codes[head]} {head > position} {size(abs(head - position))}"


def _predicate(words: TokenTable, sentence: int) -> Token:
    """Its last finite verb, or else its last word."""
    opening, closing = words.limits(sentence)
    found = words.clause_codes.rfind(FINITE, opening, closing + 1)
    return words.tokens[found if found >= 0 else max(closing, 0)]


def _stems(words: TokenTable, sentence: int) -> set[str]:
    return {word[:4] for word in words.folded[slice(*words.bounds[sentence : sentence + 2])] if len(word) > 3}


def _parallel(words: TokenTable, position: int, sentence: int) -> list[str]:
    """*De* is a connective where its clause repeats the claim of the one before, and nothing else joins the two."""
    opening, _ = words.limits(sentence)
    behind = words.skeleton(opening, position)
    facts = [
        f"joined={CONJUNCTION in behind}",
        f"clause={behind[-2:]} {size(position - _clause_start(words, position, opening))}",
    ]
    if sentence and FINITE not in behind:
        own, earlier = _predicate(words, sentence), _predicate(words, sentence - 1)
        facts += [
            f"same verb={own.lemma == earlier.lemma}",
            f"same form={own.xpos == earlier.xpos}",
            f"opener={words.folded[opening]}",
        ]
        facts.append(f"repeated={min(len(_stems(words, sentence) & _stems(words, sentence - 1)), 3)}")
    return facts


def _answered(words: TokenTable, sentence: int, asked_by: str) -> list[str]:
    """Whether the speaker of a question goes on to answer it, or somebody else does, or a story simply goes on."""
    if sentence + 2 >= len(words.bounds):
        return ["last sentence"]
    (opening, closing), (start, end) = words.limits(sentence), words.limits(sentence + 1)
    codes, question, answer = words.clause_codes, _predicate(words, sentence), _predicate(words, sentence + 1)
    persons = [it.feats.get("Person", "") + it.feats.get("Number", "") for it in (question, answer)]
    tenses = [it.feats.get("Tense") for it in (question, answer)]
    facts = [
        "asked",
        f"quoted={codes[words.bounds[sentence] : opening][:1]} {codes[closing + 1 : start][:3]}",
        f"new paragraph={words.opens_paragraph(sentence + 1)}",
        f"persons={persons}",
        f"person={persons[0]}",
        f"tenses={tenses}",
        f"same form={question.xpos == answer.xpos}",
        f"negated={question.feats.get('Polarity')}",
        f"asker={words.folded[opening]}",
        f"asked with={question.lemma}",
        f"answer verb={answer.lemma}",
        f"answer form={answer.xpos}",
        f"answer first={words.folded[min(start, end)]}",
        f"answer tag={words.tags[min(start, end)]}",
        f"answer size={size(end - start)}",
        f"repeated={min(len(_stems(words, sentence) & _stems(words, sentence + 1)), 2)}",
    ]
    return [*facts, *(f"{asked_by} {it}" for it in facts)]


def _has_predicate(skeleton: str) -> bool:
    return any(role in PREDICATES for role in skeleton)


def _clause_start(words: TokenTable, position: int, opening: int) -> int:
    return opening + len(words.clause_codes[opening:position].rstrip(PLAIN + PARTICIPLE + VERBAL_NOUN))


def _coordination(words: TokenTable, first: int, last: int, opening: int, closing: int) -> list[str]:
    """Two nouns look alike and stand close together; two clauses each have a predicate, and often a subject."""
    clause_codes, tags, folded, tokens = words.clause_codes, words.tags, words.folded, words.tokens
    end = max(word_before(words, first, opening), opening)
    following = range(last + 1, min(closing, last + LONGEST_GAP) + 1)
    twin = next((at for at in following if tags[at] == tags[end]), None)
    verb = next((at for at in following if clause_codes[at] in PREDICATES), closing)
    conjunct = clause_codes[end] if clause_codes[end] != PLAIN else "word"
    start = _clause_start(words, end, opening)
    determiners = [folded[at] for at in range(max(start, end - 4), end) if tokens[at].upos == "DET"]
    # The tree hangs the conjunction on the second conjunct, and that on the first.
    second = words.head(last)
    joined = None if second is None else words.head(second)
    in_tree = [clause_codes[at] if at is not None else "none" for at in (joined, second)]
    return [
        f"tree={conjunct} {in_tree} {joined == end}",
        f"tree reach={conjunct} {size((second or last) - last)}",
        f"conjunct suffixes={tokens[end].xpos}",
        f"conjunct lemma={tokens[end].lemma}",
        f"verb like={conjunct} {tokens[end].xpos == tokens[verb].xpos} {folded[end][-3:] == folded[verb][-3:]}",
        f"verb ending={conjunct} {folded[end][-2:]} {clause_codes[verb]}",
        f"governs={conjunct} {tokens[end - 1].feats.get('Case')} {tokens[end - 1].deprel}",
        f"conjunct={tags[end]}",
        f"conjunct role={clause_codes[end]}",
        f"conjunct end={folded[end][-3:]}",
        f"twin={conjunct} {twin and min(twin - last, 4)}",
        f"like={conjunct} {clause_codes[end] in clause_codes[last + 1 : closing + 1]}",
        f"rhyme={conjunct} {folded[end][-1] == folded[verb][-1]} {clause_codes[verb] == FINITE}",
        f"next verb={conjunct} {clause_codes[verb]}",
        f"next verb at={conjunct} {size(verb - last)}",
        f"before conjunct={conjunct} {tags[end - 1]}",
        f"after={conjunct} {tokens[last + 1].upos}",
        f"second tag={conjunct} {tags[min(last + 2, closing)]}",
        f"subject={conjunct} {tags[start]} {start == opening}",
        f"length={conjunct} {size(end - start)} {clause_codes[start - 1] if start > opening else '^'}",
        f"determiner={conjunct} {''.join(determiners[-1:])}",
        f"opener={conjunct} {folded[start]}",
        f"opener class={conjunct} {tokens[start].upos}",
        f"case={conjunct} {tokens[end].feats.get('Case')} {twin is not None and twin < verb}",
        f"person={conjunct} {tokens[end].feats.get('Person[psor]')}",
        f"classes={tokens[end].upos == tokens[last + 1].upos} {conjunct}",
        f"listed={conjunct} {COMMA in clause_codes[max(end - 2, opening) : end]}",
    ]
