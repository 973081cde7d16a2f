"""A number with the words that must agree with it."""


def counted(n: int, one: str, several: str = "") -> str:
    """`1 relation` or `2 relations`. Give `several` where an added s will not do, as in `relations have`."""
    return f"{n:,} {one if n == 1 else several or one + 's'}"
