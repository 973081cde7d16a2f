"""A `label` column of the user's own, which may hold senses, another inventory, or something like sentiment."""

from collections.abc import Mapping, Sequence
from typing import Any

from dsense.core import sense_paths
from dsense.formats.relation_fields import as_text, is_from_disrpt, joined_senses, key
from dsense.formats.source import Source


def heading_of_senses(senses: Sequence[object], columns: Sequence[Mapping[str, Any]], source: Source) -> str | None:
    """The `label` column's heading, if it stands in for `sense`. `senses` has None for each row without that column."""
    headings = dict.fromkeys(name for own in columns for name in own)
    heading = next((name for name in headings if key(name) == "label"), None)
    if heading is None or any(as_text(it).strip() for it in senses) or any(map(is_from_disrpt, columns)):
        return None
    labels = [it for own in columns for it in sense_paths.parse(joined_senses(own.get(heading)))]
    are_senses = 2 * sum(sense_paths.cut(it, 1) in sense_paths.KNOWN for it in labels) > len(labels)
    # Every table that dsense writes has a `sense` column, so a label that `parse` copied from a text is never gold.
    has_sense_column = any(it is not None for it in senses)
    if are_senses and not has_sense_column:
        return heading
    if labels and (are_senses or not has_sense_column):
        cause = f"the column {heading!r} is kept, but is not read as senses"
        source.doubt(None, cause, "If it holds your senses, make it the `sense` column", each=False)
    return None
