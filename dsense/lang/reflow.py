"""A text without its layout, which is what the parser reads, and the way from its offsets back to the user's."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from dsense.lang import typography
from dsense.lang.language import Language
from dsense.lang.line_breaks import ends_in_verb, ends_sentence, line_breaks

PARAGRAPH_BREAK = "\n\n"
_HYPHENS = "-\u00ad\u2010"
_ODD_CHARACTERS = re.compile(r"(?=[^!-~\w]|[ﬀ-ﬆ])(?:([\u00ad\ufeff\u2060]+)|([ﬀ-ﬆ])|[^\S\n]{2,}|[^\S\n ])")
_TAG = re.compile(r"\x1b\[[\d;]*m|(?i:</?(?:[abiu]|em|strong|span|font|(br|p|div))(?:\s[^<>]{0,300})?/?>)")
"""Colour codes and HTML that were pasted with a text."""
_LAYOUT = re.compile(r"[^ -)+-^`-~\u00c0-\u017f’“”…]|  |<|[:;]-?[()DP]|^[^\w\"“]|^\w\w?[.)]").search
"""Most short texts are one line of ordinary characters, and need no pass."""
_LONGEST_HEADING = 250
Edit = tuple[int, int, str]
"""A range of a text, and what takes its place."""


class _Rewriting:
    """One pass of edits over a text."""

    def __init__(self, text: str, edits: Iterable[Edit]) -> None:
        self._old: list[tuple[int, int]] = []
        self._starts: list[int] = []
        self._ends: list[int] = []
        pieces, done, shift = [], 0, 0
        for start, end, new in edits:
            pieces += [text[done:start], new]
            done = end
            if len(new) != end - start:
                self._old.append((start, end))
                self._starts.append(start + shift)
                shift += len(new) - (end - start)
                self._ends.append(end + shift)
        self.text = "".join([*pieces, text[done:]])

    def original(self, start: int, end: int) -> tuple[int, int]:
        """What was deleted at an edge of the range stays outside it, and what was replaced there is taken in whole."""
        if (at := bisect_right(self._starts, start) - 1) >= 0:
            start = self._old[at][0] if start < self._ends[at] else self._old[at][1] + start - self._ends[at]
        if (at := bisect_left(self._starts, end) - 1) >= 0:
            end = self._old[at][1] + max(0, end - self._ends[at])
        return start, end


class Reflowed:
    """Each paragraph on one line, in whole words, without markers, emphasis or emoji.

    A *passage* is a stretch that no relation leaves. A heading is one, and a list item ends one.
    """

    def __init__(self, text: str, language: Language | None) -> None:
        """Without a language the text is left as it is."""
        self.text, self.passages = text, [0]
        """`passages` has the offset at which each begins."""
        self._passes: list[_Rewriting] = []
        if language and _LAYOUT(text):
            self._apply((*tag.span(), "\n" if tag[1] else "") for tag in _TAG.finditer(text))
            self._apply(_unwrapping(self.text, language))
            self._apply((start, end, "") for start, end in typography.emphasis(self.text))
            self._apply(_without_emoji(self.text, language))
            self._apply(_plain_characters(self.text))
            self._mark_passages(language)

    def original(self, start: int, end: int) -> tuple[int, int]:
        """The range of the user's text that a range of `text` came from."""
        for rewriting in reversed(self._passes):
            start, end = rewriting.original(start, end)
        return start, end

    def _apply(self, edits: Iterable[Edit]) -> None:
        if listed := list(edits):
            self._passes.append(_Rewriting(self.text, listed))
            self.text = self._passes[-1].text

    def _mark_passages(self, language: Language) -> None:
        paragraphs = self.text.split(PARAGRAPH_BREAK)
        starts = accumulate((len(it) + len(PARAGRAPH_BREAK) for it in paragraphs), initial=0)
        # Where nothing is punctuated, as in some transcripts, the lack of a stop does not show a heading.
        is_punctuated = any(map(ends_sentence, paragraphs))
        edits: list[Edit] = []
        cuts, removed = {0}, 0
        for start, paragraph, following in zip(starts, paragraphs, [*paragraphs[1:], ""], strict=False):
            marker = typography.MARKER.match(paragraph)
            kind, opening = marker.lastgroup if marker else None, start - removed
            if kind == "dash" and (not paragraph.startswith("- ") or _is_dialogue(paragraph, following)):
                continue
            if marker:
                edits.append((start, start + marker.end(), ""))
                removed += marker.end()
            is_heading = kind == "heading" or (
                is_punctuated and not marker and _is_heading(paragraph, following, not start, language)
            )
            cuts.update([opening] * is_heading)
            if marker or is_heading:
                cuts.add(start + len(paragraph) + len(PARAGRAPH_BREAK) - removed)
        self._apply(edits)
        self.passages = sorted(cut for cut in cuts if not cut or cut < len(self.text))


def _unwrapping(text: str, language: Language) -> Iterator[Edit]:
    for start, end, is_wrap in line_breaks(text, language):
        if not is_wrap:
            yield start, end, PARAGRAPH_BREAK if start and end < len(text) else ""
        elif text[start - 1] in _HYPHENS and start > 1 and (before := text[start - 2]).strip():
            # The hyphen is the word's own in *Türk-Alman* and *1990-1995*.
            is_own = before.isdigit() or not (text[end].islower() or (before + text[end]).isupper())
            yield start - (not is_own), end, ""
        else:
            yield start, end, " "


def _without_emoji(text: str, language: Language) -> Iterator[Edit]:
    done = 0
    for start, end, is_stop in typography.emoji(text, language):
        first = start - (start > done and text[start - 1] == " ")
        yield first, end, "." * is_stop + " " * text[end : end + 1].isalnum()
        done = end


def _plain_characters(text: str) -> Iterator[Edit]:
    for found in _ODD_CHARACTERS.finditer(text):
        invisible, ligature = found.groups()
        yield *found.span(), "" if invisible else unicodedata.normalize("NFKC", ligature) if ligature else " "


def _is_dialogue(paragraph: str, following: str) -> bool:
    """Turns are typed with hyphens too. They are whole sentences, and a turn answers the one before it."""
    return ends_sentence(paragraph) and (following.startswith("-") or not paragraph.endswith("."))


def _is_heading(paragraph: str, following: str, is_first: bool, language: Language) -> bool:
    if not following or following[0].islower() or len(paragraph) > _LONGEST_HEADING or ends_sentence(paragraph):
        return False
    if paragraph.endswith((",", ";", ")", "]")) and not is_first:
        return False
    # Further down, a short sentence among short sentences has more likely just lost its stop.
    return is_first or len(following) > 2 * len(paragraph) or not ends_in_verb(paragraph, language)
