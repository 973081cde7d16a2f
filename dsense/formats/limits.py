"""The sizes past which input is refused. All lie far above real use, and each is checked before the costly work."""

FILE_BYTES = 256 << 20
"""One file, standard input, or the unpacked contents of a workbook."""
MARKUP_BYTES = 64 << 20
"""A web page, or the unpacked XML of a Word file. Their trees take many times that much memory."""
OFFSET = 50_000_000
"""A character offset whose raw text is absent, since the text is rebuilt up to it."""
FILLER = 100_000_000
"""The characters of text rebuilt for one table. Later rows are laid out without their offsets."""
NESTING = 50
"""Levels of JSON in one record."""
SENTENCE_WORDS = 5_000
"""Words in one CoNLL-U sentence."""
MARKUP_NESTING = 250
"""Levels of elements in a web page or a Word file."""
COLUMNS = 1_000
TITLE_ROWS = 50
"""Rows that may lie above a table's header."""
