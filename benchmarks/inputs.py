"""Inputs for timing, made of the sentences of the Turkish treebanks."""

import random
import re
from pathlib import Path
from typing import Any

import dsense


def sentences(data: Path) -> list[str]:
    """Every distinct sentence of the Turkish treebanks, IMST first: no bundled model has learned from that one."""
    files = sorted((data / "ud-turkish").glob("*/*.conllu"), reverse=True)
    texts = (text for path in files for text in re.findall(r"^# text = (.+)", path.read_text("utf-8"), re.MULTILINE))
    return list(dict.fromkeys(texts))


def write_text(path: Path, pool: list[str], words: int) -> int:
    """Paragraphs of five sentences. Past the end of the pool it goes round again, in another order."""
    chosen: list[str] = []
    count, shuffle = 0, random.Random(0)
    while count < words:
        for sentence in shuffle.sample(pool, len(pool)) if chosen else pool:
            if count < words:
                chosen.append(sentence)
                count += len(sentence.split())
    path.write_text("\n\n".join(" ".join(chosen[at : at + 5]) for at in range(0, len(chosen), 5)) + "\n", "utf-8")
    return count


def write_short_texts(pool: list[str], count: int) -> None:
    """The same sentences as a table, a line each, and running text."""
    texts = pool[:count]
    rows = "".join(f"{number}\t{text}\n" for number, text in enumerate(texts))
    Path("short.tsv").write_text(f"id\ttext\n{rows}", "utf-8")
    Path("short.txt").write_text("\n".join(texts), "utf-8")
    write_text(Path("joined.txt"), texts, sum(len(text.split()) for text in texts))


def implicit_relations(pool: list[str], count: int) -> list[dict[str, Any]]:
    """Pairs of sentences. No sentence recurs until the pool is used up, and then it has another partner."""
    return [
        {"doc": f"d{number // 40}", "type": "Implicit", "connective": "", "arg1": first, "arg2": second}
        for number in range(count)
        for first, second in [
            (pool[2 * number % len(pool)], pool[(2 * number + 1 + 2 * number // len(pool)) % len(pool)])
        ]
    ]


def relations(pool: list[str], count: int) -> list[dict[str, Any]]:
    """The explicit relations that dsense finds in the pool, labelled by dsense, as rows without offsets.

    When more are wanted than were found, each further row takes a random other sentence as its Arg1.
    """
    found = [row for row in dsense.load().parse("\n".join(pool), level=3) if row["type"] == "Explicit"]
    shuffle = random.Random(0)
    return [
        {
            "doc": f"d{number // 40}",
            "connective": row["connective"],
            "arg1": row["arg1"] if number < len(found) else shuffle.choice(pool),
            "arg2": row["arg2"],
            "sense": row["predicted"],
        }
        for number in range(count)
        for row in [found[number % len(found)]]
    ]
