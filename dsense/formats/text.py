"""Plain text."""

from collections.abc import Iterator

from dsense.core.document import Document
from dsense.formats.output import Output
from dsense.formats.source import Source


def read(source: Source) -> Iterator[Document]:
    yield Document(source.stem, source.text, lang=source.lang, sources=source.paths)


def write(documents: Iterator[Document], output: Output) -> None:
    for document, stem in output.one_file_each(documents):
        if any(relation.prediction for relation in document.relations):
            raise output.error("would be plain text, which cannot hold predictions", "Use .pipe, .xml, .csv or .jsonl")
        if document.extent != "whole":
            raise output.error(f"would be plain text, but {document.id} came without its text", "Choose another format")
        output.cannot_hold(*["relations"] * bool(document.relations), *["tokens"] * bool(document.sentences))
        output.put(output.path / f"{stem}.txt" if stem and output.path else output.path, [document.text])
