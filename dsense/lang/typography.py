"""Signs that shape a text without being its words: list markers, emphasis marks and emoji."""

import re
from collections.abc import Iterator

from dsense.lang.language import Language
from dsense.lang.lone_words import is_closing_verb, leans_on_next, word_alone

CLOSERS = "\"'”’»)]"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_PICTURES = "\U0001f000-\U0001faff\u2600-\u27bf\u2b50\u2b55\u231a\u231b\u23e9-\u23fa"
EMOJI = rf"[{_PICTURES}][{_PICTURES}\ufe0f\u200d\U000e0020-\U000e007f]*+|[:;]-?(?:\)++|\(++|[DP]++)(?![\w(])"
MARKER = re.compile(
    r"(?P<heading>#{1,6})\s+|(?P<bullet>[•◦▪‣●■\uf0b7]\s*|[·*+]\s+)|(?P<dash>[-–]\s+|—\s*|-(?=[^\W\d_a-z]))"
    r"|(?P<number>\d{1,2}\.(?!\s+[a-zçğıöşü])|\d{1,2}\)|[a-z]\))\s+"
)
"""What opens a Markdown heading, a list item or a turn in a dialogue."""

_EMOJI_RUN = re.compile(rf"(?=[:;{_PICTURES}])(?:{EMOJI})(?: ?(?:{EMOJI}))*+")
_AFTER_EMOJI = re.compile(rf"[{re.escape(CLOSERS)}]*+(\s*+)(.?)", re.DOTALL)
_WORD_BEFORE = re.compile(r"([^\W_]+)[*_\s]*\Z").search
_STARS = re.compile(r"\*++|_++")
_LONGEST_EMPHASIS = 3


def emphasis(text: str) -> Iterator[tuple[int, int]]:
    """Emphasis touches its text on one side, unlike a bullet, `2*3` or `dosya_adı`."""
    for match in _STARS.finditer(text):
        start, end = match.span()
        sides = text[start - 1 : start], text[end : end + 1]
        if end - start <= _LONGEST_EMPHASIS and any(map(str.strip, sides)) and not all(map(str.isalnum, sides)):
            yield start, end


def emoji(text: str, language: Language) -> Iterator[tuple[int, int, bool]]:
    """Each run of emoji, and whether it stands for a full stop."""
    for run in _EMOJI_RUN.finditer(text):
        start, end = run.span()
        before, after = _WORD_BEFORE(text[max(0, start - 40) : start]), _AFTER_EMOJI.match(text, end)
        last = word_alone(before[1], language) if before else None
        if last is None or after is None or after[2] in tuple(".,;:!?…"):
            yield start, end, False
        elif after[2].islower():
            yield start, end, is_closing_verb(last)
        else:
            yield start, end, not after[2] or "\n" in after[1] or not leans_on_next(last)
