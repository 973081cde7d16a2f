"""XLM-R base as the yardstick for speed. It needs torch and transformers, which dsense does not."""

import time
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

NAME = "FacebookAI/xlm-roberta-base"
BATCH = 32


def relations_per_cpu_second(rows: Sequence[Mapping[str, Any]]) -> float:
    """Its best case: one thread, batches of similar length, and loading not counted."""
    torch, transformers = import_module("torch"), import_module("transformers")
    torch.set_num_threads(1)
    tokenizer = transformers.AutoTokenizer.from_pretrained(NAME)
    model = transformers.AutoModel.from_pretrained(NAME).eval()
    pairs = sorted(((row["arg1"], f"{row['connective']} {row['arg2']}") for row in rows), key=lambda p: len("".join(p)))
    started = time.process_time()
    with torch.inference_mode():
        for first in range(0, len(pairs), BATCH):
            left, right = zip(*pairs[first : first + BATCH], strict=True)
            model(**tokenizer(list(left), list(right), padding=True, truncation=True, return_tensors="pt"))
    return len(pairs) / (time.process_time() - started)
