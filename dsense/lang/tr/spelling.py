"""Whether words are spelt as Turkish words are."""

import re
from collections.abc import Sequence

# Other alphabets and letters, two vowels together, a cluster at the start, or a voiced stop at the end: loanwords
# break these rules too, but only a few words in a hundred.
_FOREIGN = re.compile(
    r"[^a-pr-vyzçğıöşüâîûİ]|[aeiou]{2}|^[bcdfgkpst][hlrt]|th|ck|[bdg]$|(?:ts|ns|rs|ll)$|^(?:of|to|is|in)$"
)
_FOREIGN_SHARE = 0.22
_FEWEST_WORDS = 4


def looks_foreign(words: Sequence[str]) -> bool:
    common = [word for word in words if word.islower()]  # names can come from anywhere
    odd = sum(1 for word in common if _FOREIGN.search(word))
    return len(common) >= _FEWEST_WORDS and odd >= 2 and odd > _FOREIGN_SHARE * len(common)
