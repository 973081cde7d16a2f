"""Languages. `get(code)` gives the one object through which the rest of dsense asks about a language."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from dsense.core.document import Document, Relation, Sentence
from dsense.errors import UsageError
from dsense.lang.ar import ARABIC
from dsense.lang.language import Language
from dsense.lang.pa import PUNJABI
from dsense.lang.profiles import GENERAL, Profile
from dsense.lang.tr import TURKISH
from dsense.notes import note

DEFAULT = TURKISH
_BATCH_CHARACTERS = 60_000
_OWN_RULES = {language.code: language for language in (TURKISH, ARABIC, PUNJABI)}

# DISRPT names its corpora by three-letter codes. These are the languages of DISRPT and of the larger UD treebanks.
_PAIRS = """afr:af ara:ar aze:az baq:eu bel:be ben:bn bul:bg cat:ca ces:cs chi:zh cym:cy cze:cs dan:da deu:de dut:nl
ell:el eng:en est:et eus:eu fas:fa fin:fi fra:fr fre:fr ger:de gle:ga glg:gl gre:el heb:he hin:hi hrv:hr hun:hu hye:hy
ind:id isl:is ita:it jpn:ja kat:ka kaz:kk kir:ky kor:ko kur:ku lat:la lav:lv lit:lt mar:mr nld:nl nor:no pan:pa per:fa
pol:pl por:pt ron:ro rum:ro rus:ru slk:sk slv:sl spa:es srp:sr swe:sv tam:ta tat:tt tel:te tha:th tur:tr uig:ug ukr:uk
urd:ur uzb:uz vie:vi zho:zh"""
_SHORT = dict(pair.split(":") for pair in _PAIRS.split())


@cache
def get(written: str | None) -> Language:
    """By a code of two or three letters, in any case. None, which says that nobody has named one, gives the default."""
    if written is None:
        return DEFAULT
    code = TURKISH.fold(written.strip()).replace("_", "-").partition("-")[0]
    if not (code.isascii() and code.isalpha() and len(code) in (2, 3)):
        raise UsageError(f"the language is {written!r}: give a code such as tr or en")
    if (code := _SHORT.get(code, code)) != written:
        return get(code)
    return _OWN_RULES.get(code) or Language(GENERAL.get(code) or Profile(code))


def checked(written: str | None) -> str | None:
    """The code in its standard spelling, or None if none was given."""
    return None if written is None else get(written).code


def can_analyse(document: Document) -> bool:
    return get(document.lang).can_analyse(document)


def batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    """Runs of documents that are long enough for `sentences_of_each`."""
    batch: list[Document] = []
    size = 0
    for document in documents:
        batch.append(document)
        size += len(document.text)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def sentences_of_each(documents: Sequence[Document], syntax: bool = True) -> list[tuple[Sentence, ...]]:
    """As `Language.sentences_of`. Plain texts are analysed together, which takes a third less time."""
    found: dict[int, tuple[Sentence, ...]] = {}
    for language in {get(it.lang) for it in documents}:
        plain = {at: it.text for at, it in enumerate(documents) if it.sentences is None and get(it.lang) is language}
        if plain and language.analyser:
            found.update(zip(plain, language.analyser.analyse_texts(list(plain.values()), syntax), strict=True))
    return [found[at] if at in found else get(it.lang).sentences_of(it, syntax) for at, it in enumerate(documents)]


def connective_form(document: Document, relation: Relation) -> str:
    return get(document.lang).connective_of(document, relation).form


def note_other_language(documents: Iterable[Document]) -> None:
    if foreign := [document for document in documents if get(document.lang).looks_foreign(document.text)]:
        note(
            "The text of %s%s does not look %s, so the results may mean little. "
            "Another language needs --lang and a model trained for it.",
            *(foreign[0].id, f" and {len(foreign) - 1} more" * (len(foreign) > 1), get(foreign[0].lang).profile.name),
        )
