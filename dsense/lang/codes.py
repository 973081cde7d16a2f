"""One spelling for each language's code."""

from dsense.errors import UsageError

# DISRPT names its corpora by three-letter codes.
_SHORT = {"tur": "tr", "eng": "en", "ita": "it", "deu": "de", "por": "pt", "rus": "ru", "dan": "da"}


def language_code(written: str) -> str:
    code = written.lower().replace("_", "-").partition("-")[0]
    if not (code.isascii() and code.isalpha() and len(code) in (2, 3)):
        raise UsageError(f"the language is {written!r}: give a code such as tr or en")
    return _SHORT.get(code, code)
