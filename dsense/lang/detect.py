"""Notices text that is plainly not Turkish before it is treated as Turkish."""

import re
from collections.abc import Iterable

from dsense.core.document import Document
from dsense.lang import ANALYSED
from dsense.lang.tr.spelling import looks_foreign
from dsense.notes import note

SAMPLE = 3000


def note_other_language(documents: Iterable[Document]) -> None:
    foreign = [
        document.id
        for document in documents
        if document.lang == ANALYSED and looks_foreign(re.findall(r"[^\W\d_]+", document.text.lstrip()[:SAMPLE]))
    ]
    if foreign:
        others = f" and {len(foreign) - 1} more" if len(foreign) > 1 else ""
        note(
            "The text of %s%s does not look Turkish, so the results may mean little. "
            "Another language needs --lang and a model trained for it.",
            *(foreign[0], others),
        )
