"""Tables as LaTeX with booktabs, fit for pdflatex."""

import re
import unicodedata
from collections.abc import Sequence

from dsense.report.excerpts import shortened
from dsense.report.opening import Opening
from dsense.report.table import Table, text_columns

LONGEST_FLOAT = 36
WIDEST_CELL = 48
"""A table with more rows or a longer cell has its text wrapped, and runs over pages."""
MOST_COLUMNS = 9
"""A table with more is shrunk to fit instead."""
LINE = 110
"""Letters in a line of small type."""

_PREAMBLE = r"""\documentclass[a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern,booktabs,longtable,graphicx,array}
\usepackage[margin=2cm]{geometry}
\begin{document}
"""
_COMMANDS = {
    **{char: "\\" + char for char in "#$%&_{}"},
    # After \\ or a rule, these would be read as an optional argument or a star.
    **{char: f"{{{char}}}" for char in "[]*"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "−": "$-$",
    "×": r"$\times$",
    "→": r"$\rightarrow$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "≠": r"$\neq$",
    "₺": "TL",
}
_UNPRINTABLE = r"[^ -~¡-ž–—…‘’“”„‹›•€]|[ĦħĸĿŀŉŦŧ]"
_SPECIAL = re.compile(f"[{re.escape(''.join(_COMMANDS))}]|{_UNPRINTABLE}")
_LIGATURE = re.compile(r"([-,'])(?=\1)")


def escaped(text: str, longest: int = 600) -> str:
    """A character that pdflatex has no glyph for is written as its code point."""
    plain = unicodedata.normalize("NFC", shortened(text, longest))
    safe = _SPECIAL.sub(lambda found: _COMMANDS.get(found[0]) or f"{{[}}U+{ord(found[0]):04X}{{]}}", plain)
    return _LIGATURE.sub(r"\1{}", safe)


def _line(cells: Sequence[str], wrapped: bool) -> str:
    # A sense path is one long word, which needs places to break in a narrow column.
    breakable = (
        re.sub(r"\.(?=[A-Z])", r".\\allowbreak{}", escaped(cell)) if wrapped else escaped(cell) for cell in cells
    )
    return " & ".join(breakable) + r" \\"


def _wrapping_columns(table: Table) -> str:
    """Each column gets room for its longest word, and the rest of the line goes to those with the most text."""
    cells = list(zip(table.header, *table.rows, strict=True))
    least = [3 + min(16, max(len(word) for word in re.split(r"\s|\.(?=[A-Z])", " ".join(own)))) for own in cells]
    wanted = [max(0.01, sum(map(len, own)) / len(own) - 8) ** 2 for own in cells]
    spare = max(0, LINE - sum(least))
    sizes = [size + spare * share / sum(wanted) for size, share in zip(least, wanted, strict=True)]
    return "".join(
        rf">{{\{'raggedright' if is_text else 'raggedleft'}\arraybackslash}}"
        rf"p{{\dimexpr{size / sum(sizes) - 0.001:.3f}\linewidth-2\tabcolsep\relax}}"
        for size, is_text in zip(sizes, text_columns(table), strict=True)
    )


def fragment(table: Table, signature: str) -> str:
    """One table for `\\input`, under a comment that names the packages it needs."""
    is_large = len(table.rows) > LONGEST_FLOAT or any(len(cell) > WIDEST_CELL for row in table.rows for cell in row)
    wrapped = is_large and len(table.header) <= MOST_COLUMNS
    columns = _wrapping_columns(table) if wrapped else "".join("l" if it else "r" for it in text_columns(table))
    caption = rf"\caption{{{escaped(f'{table.title}. {table.note}'.strip(), 5000)}}}\label{{tab:{table.name}}}"
    head = [r"\toprule", _line(table.header, wrapped), r"\midrule"]
    body = [*(_line(row, wrapped) for row in table.rows), r"\bottomrule"]
    if wrapped:
        packages = "booktabs, longtable, array"
        lines = [
            r"{\footnotesize\setlength{\tabcolsep}{3pt}",
            rf"\begin{{longtable}}{{{columns}}}",
            caption + r" \\",
            *head,
            r"\endfirsthead",
        ]
        lines += [*head, r"\endhead", *body, r"\end{longtable}}"]
    else:
        packages = "booktabs, graphicx"
        lines = [r"\begin{table}[htbp]", r"\centering", caption, r"\smallskip"]
        lines += [r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"]
        lines += [rf"\begin{{tabular}}{{{columns}}}", *head, *body, r"\end{tabular}}", r"\end{table}"]
    return "\n".join([f"% Needs [T1]fontenc, {packages}", f"% {shortened(signature, 2000)}", *lines, ""])


def _paragraphs(opening: Opening) -> str:
    main, *others = (escaped(it, 5000) for it in opening.finding)
    facts = [rf"\textbf{{{name}:}} {escaped(text, 5000)}" for name, text in (opening.facts | opening.guide).items()]
    # A table would otherwise float to the top of the page, above the finding.
    lines = [r"\suppressfloats[t]", rf"\textbf{{{main}}}", *others, *facts]
    return "".join(f"{{\\raggedright {line}\\par}}\\medskip\n" for line in lines)


def document(tables: Sequence[Table], signature: str, opening: Opening | None = None) -> str:
    parts = [fragment(table, signature) for table in tables]
    # A table that runs over pages does not make room for the floats that are waiting.
    body = "\n".join("\\clearpage\n" * (r"\begin{longtable}" in part) + part for part in parts)
    signed = re.sub(r"(\+|\\textbar\{\})", r"\1\\allowbreak{}", escaped(signature))
    start = _PREAMBLE + (_paragraphs(opening) if opening else "")
    return f"{start}{{\\raggedright\\footnotesize\\texttt{{{signed}}}\\par}}\n\n{body}\\end{{document}}\n"
