"""How much of a clean text's parse survives each layout and file format.

    python -m benchmarks.layouts DATA_FOLDER [--only REGEX]

A relation counts if its connective, both arguments and its level-3 sense are the same. The share is of the clean or
the changed text's relations, whichever are more.
"""

import argparse
import html
import io
import random
import re
import tempfile
import textwrap
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import docx

import dsense
from dsense.report.render import markdown
from dsense.report.table import Table, percent

GENRES = ("news", "stories", "encyclopedia")
_SYLLABLE = re.compile(r"(?<=[^\W\d_]{2})(?=[bcçdfgğhjklmnprsştvyz][aeıioöuü][a-zçğıöşü])")
Form = Callable[[str], str | bytes]


def paragraphs(text: str) -> list[str]:
    return [" ".join(it.split()) for it in text.split("\n\n") if it.strip()]


def lines(paragraph: str, width: int) -> list[str]:
    return textwrap.wrap(paragraph, width, break_long_words=False, break_on_hyphens=False)


def wrapped(text: str, width: int, gap: str = "\n\n") -> str:
    return gap.join("\n".join(lines(it, width)) for it in paragraphs(text))


def hyphenated(text: str, width: int = 45) -> str:
    def typeset(paragraph: str) -> Iterable[str]:
        while len(paragraph) > width:
            head = paragraph[: width + 2]
            space = head.rfind(" ", 0, width + 1)
            cut = max((it.start() for it in _SYLLABLE.finditer(head)), default=-1)
            if space < 0 and cut < 0:
                break
            yield paragraph[:cut] + "-" if cut > space else paragraph[:space]
            paragraph = paragraph[max(cut, space + 1) :]
        yield paragraph

    return "\n\n".join("\n".join(typeset(it)) for it in paragraphs(text))


def sometimes(pattern: str, new: str, share: float, text: str) -> str:
    chance = random.Random(0)
    return re.sub(pattern, lambda it: it.expand(new) if chance.random() < share else it[0], text)


def subtitles(text: str, mark: str, unit: str) -> str:
    """Two lines a cue. A new cue begins with each paragraph, or with each sentence."""
    pieces = [it for own in paragraphs(text) for it in re.split(unit, own)]
    cues = [own[at : at + 2] for it in pieces for own in [lines(it, 42)] for at in range(0, len(own), 2)]
    times = [f"{at // 1200:02}:{at // 20 % 60:02}:{at % 20 * 3:02}{mark}000" for at in range(len(cues) + 1)]
    blocks = ["\n".join([str(at + 1), f"{times[at]} --> {times[at + 1]}", *cue]) for at, cue in enumerate(cues)]
    return "\n\n".join(["WEBVTT"] * (mark == ".") + blocks) + "\n"


def page(text: str) -> str:
    body = "".join(f"<p>{html.escape(it, False)}</p>" for it in paragraphs(text))
    return "<!doctype html><title>Sayfa</title><nav>Ana sayfa</nav>" + sometimes(
        " ([a-z]{2})", r" <b>\1</b>", 0.1, body
    )


def word_file(text: str) -> bytes:
    document, stream = docx.Document(), io.BytesIO()
    for paragraph in paragraphs(text):
        document.add_paragraph(paragraph)
    document.save(stream)
    return stream.getvalue()


FORMS: dict[str, tuple[str, Form]] = {
    **{f"wrapped at {width}": ("txt", partial(wrapped, width=width)) for width in (12, 20, 38, 60, 80, 120, 200)},
    **{f"wrapped at {it}, no blank lines": ("txt", partial(wrapped, width=it, gap="\n")) for it in (38, 80)},
    "one line a paragraph": ("txt", lambda text: "\n".join(paragraphs(text))),
    "break before every capital or digit": ("txt", partial(sometimes, " (?=[A-ZÇĞİÖŞÜ0-9])", "\n", 1)),
    "break before a third of them": ("txt", partial(sometimes, " (?=[A-ZÇĞİÖŞÜ0-9])", "\n", 1 / 3)),
    "hyphenated": ("txt", hyphenated),
    "soft hyphens": ("txt", partial(_SYLLABLE.sub, "\u00ad")),
    "emphasis with stars": ("txt", partial(sometimes, r"(?<= )([^\W\d_]+)(?=[ ,.])", r"**\1**", 0.15)),
    "emphasis with underscores": ("txt", partial(sometimes, r"(?<= )([^\W\d_]+)(?=[ ,.])", r"_\1_", 0.15)),
    "emoji for full stops": ("txt", partial(sometimes, r"(?<=[a-zçğıöşü]{4})\.(?= [A-ZÇĞİÖŞÜ]|\n)", " 😊", 1)),
    "emoji after full stops": ("txt", partial(sometimes, r"(?<=[a-zçğıöşü]{4})\.(?=\s)", ". 👍🏽", 1)),
    ".srt": ("srt", partial(subtitles, mark=",", unit="\n")),
    ".vtt, a new cue for each sentence": ("vtt", partial(subtitles, mark=".", unit=r"(?<=\w{3}[.!?]) (?=[A-ZÇİÖŞÜ])")),
    ".html": ("html", page),
    ".docx": ("docx", word_file),
}


def relations(texts: list[str], suffix: str, form: Form) -> Counter[tuple[str, ...]]:
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            content = form(text)
            Path(folder, f"{number}.{suffix}").write_bytes(content.encode() if isinstance(content, str) else content)
        found = dsense.load().parse(dsense.read(folder, plain=True), level=3)
    return Counter(
        (it["doc"], it["predicted"], *(re.sub(r"[\W_]", "", it[name]) for name in ("connective", "arg1", "arg2")))
        for it in found
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of outside corpora")
    parser.add_argument("--only", default="", help="try only the forms whose name matches")
    options = parser.parse_args()
    files = [file for genre in GENRES for file in sorted((options.data / "turkish-text" / genre).glob("*.txt"))]
    texts = [file.read_text("utf-8") for file in files]
    clean, rows = relations(texts, "txt", str), []
    for name, (suffix, form) in FORMS.items():
        if re.search(options.only, name):
            found = relations(texts, suffix, form)
            rows.append([name, percent((clean & found).total() / max(clean.total(), found.total()))])
    table = Table("layouts", f"{clean.total()} relations in {len(texts)} texts", ("Form", "Same (%)"), rows)
    print(markdown.document("Layouts", [table], f"dsense {dsense.__version__}"))


if __name__ == "__main__":
    main()
