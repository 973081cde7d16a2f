from pathlib import Path

import pytest

from dsense import formats
from dsense.core.document import Document, Relation, Span

TEXT = "Işık söndü ama çocuk uyumadı. Güneş doğunca kuşlar öttü. Şoför geç geldi."


def span(*words):
    return Span(tuple((TEXT.index(word), TEXT.index(word) + len(word)) for word in words))


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    folder = tmp_path / "Çalışma dosyaları"
    folder.mkdir()
    monkeypatch.chdir(folder)


@pytest.fixture
def story():
    relations = (
        Relation("Explicit", span("ama"), span("Işık söndü"), span("çocuk uyumadı"), ("Comparison.Concession",)),
        Relation("Explicit", span("doğunca"), span("kuşlar öttü"), span("Güneş doğunca"), ("Temporal", "Contingency")),
        Relation("Implicit", Span(), span("Güneş", "kuşlar öttü"), span("Şoför geç geldi"), ("Expansion",)),
    )
    return Document("story", TEXT, relations)


@pytest.fixture
def content():
    """What every annotation format must keep."""
    return lambda documents: [
        (it.type, it.senses, *(part.text(document.text) for part in (it.connective, it.arg1, it.arg2)))
        for document in documents
        for it in document.relations
    ]


@pytest.fixture
def load():
    """Saves a file and reads it."""

    def save_and_read(name, text, encoding="utf-8", **options):
        Path(name).write_bytes(text.encode(encoding))
        return formats.read(name, **options)

    return save_and_read
