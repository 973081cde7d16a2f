"""Resolutions as files: JSON Lines, or CoNLL-U with CorefUD's mentions."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from dsense import formats
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolution import Resolution
from dsense.core.document import Document
from dsense.errors import UsageError
from dsense.formats.conllu.corefud import EntityMention, with_mentions
from dsense.formats.output import Output

_TYPES = {"Hum": "person", "Nhum": "animal", "Org": "organization", "Place": "place"}


def check_output(path: str | Path) -> None:
    if str(path) != "-" and Path(path).suffix.lower() not in (".jsonl", ".conllu"):
        raise UsageError(f"Pronouns cannot be written as {str(path)!r}. Name a .jsonl or a .conllu file.")


def write(resolutions: Sequence[Resolution], path: str | Path, force: bool = False) -> None:
    """The extension picks the format; `-` is JSON Lines on standard output. An input is never replaced."""
    check_output(path)
    if Path(path).suffix.lower() == ".conllu":
        enhanced = any(mention.form == "null" for found in resolutions for mention in found.mentions)
        documents = [_with_entities(found, f"d{number}", enhanced) for number, found in enumerate(resolutions, 1)]
        formats.write(documents, path, force=force)
        return
    with Output(None if str(path) == "-" else Path(path), "jsonl", "jsonl") as output:
        records = (record for found in resolutions for record in found.records())
        output.put(output.path, (json.dumps(record, ensure_ascii=False) + "\n" for record in records))
        output.commit([source for found in resolutions for source in found.document.sources], force)


def _with_entities(resolution: Resolution, prefix: str, enhanced: bool) -> Document:
    """The document with one CorefUD entity for each chain that has an anaphor. `prefix` keeps their names apart."""
    chains = resolution.chains
    linked = [anaphor for anaphor in resolution.mentions if chains.decisions[anaphor].antecedent]
    mentions = [m for anaphor in linked for m in (*chains.line(anaphor), anaphor)]
    mentions += [member for mention in mentions for member in mention.members]
    names: dict[Mention, str] = {}

    def name_of(mention: Mention) -> str:
        return names.setdefault(chains.entity(mention), f"{prefix}e{len(names) + 1}")

    marks: dict[tuple[object, ...], EntityMention] = {}
    written = set()
    # A split antecedent has no words of its own, so its first anaphor names its members.
    for mention in (m for m in dict.fromkeys(mentions) if not m.is_null_possessor and not m.members):
        entity, name = chains.entity(mention), name_of(mention)
        kind = "event" if entity.form == "clause" else _TYPES.get(chains.traits(entity).animacy, "other")
        place = mention.sentence, *resolution.extent(mention), mention.word, mention.form == "null"
        feats = f"Number={mention.traits.number}|Person={mention.traits.person}" if mention.traits.person else "_"
        members = () if name in written else tuple(map(name_of, entity.members))
        written.add(name)
        marks[name, mention.address] = EntityMention(name, kind, *place, feats, members)
    return replace(resolution.document, sentences=with_mentions(resolution.sentences, marks.values(), enhanced))
