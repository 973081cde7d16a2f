"""Times every command and its API call on small and large inputs, beside XLM-R base in the same run.

    python -m benchmarks.speed DATA_FOLDER [--only REGEX] [--no-transformer]

Every measurement is a new process, so start-up and cold caches are included. Needs a POSIX system.
"""

import argparse
import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks import inputs, transformer

CORPUS = str(Path(__file__).resolve().parent.parent / "annotations")
SHORT_RUN_SECONDS = 2
TRANSFORMER_SAMPLE = 400


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def measure(arguments: list[str]) -> Cost:
    """The quickest of three runs when a run is short."""
    costs: list[Cost] = []
    while not costs or (len(costs) < 3 and costs[0].wall < SHORT_RUN_SECONDS):
        for output in Path().glob("out.*"):  # dsense would stop to protect another case's output
            output.unlink()
        started = time.perf_counter()
        done = subprocess.run([sys.executable, "-S", "-c", _WATCHER, sys.executable, *arguments], capture_output=True)
        if done.returncode:
            raise SystemExit(f"{arguments} failed:\n{done.stderr.decode()}")
        cpu, kilobytes = map(float, done.stdout.split())
        costs.append(Cost(cpu, time.perf_counter() - started, kilobytes / 1024))
    return min(costs)


# A child of this large process would report this process's peak memory as its own, so a small one starts it.
_WATCHER = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, used = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
sys.exit(bool(status))
"""


def command(line: str) -> list[str]:
    return ["-m", "dsense", *(CORPUS if word == "CORPUS" else word for word in line.split())]


def call(code: str) -> list[str]:
    return ["-c", f"import dsense; from dsense import read; CORPUS = {CORPUS!r}; {code}"]


def cases() -> dict[str, list[str]]:
    found = {"import numpy": ["-c", "import numpy"], "--help": command("--help")}

    def both(name: str, line: str, code: str) -> None:
        found[name], found[f"{name} (API)"] = command(line), call(code)

    for size in (1, 4000, 40000):
        rows = f"r{size}.jsonl"
        both(f"predict {size}", f"predict {rows} -o out.jsonl", f"list(dsense.load().predict(read('{rows}')))")
        both(f"features {size}", f"features {rows} -o out.csv", f"list(dsense.feature_table(read('{rows}')))")
        both(f"convert {size}", f"convert {rows} -o out.csv", f"dsense.write(read('{rows}'), 'out.csv')")
        both(f"evaluate {size}", f"evaluate {rows}", f"dsense.evaluate(dsense.load(), read('{rows}'))")
    for size in (10, 10000, 100000):
        name, text = f"w{size}.txt", f"open('w{size}.txt', encoding='utf-8').read()"
        both(f"parse {size}", f"parse {name} -o out.jsonl", f"list(dsense.load().parse({text}))")
        both(f"analyze {size}", f"analyze {name} -o out.conllu", f"dsense.analyze({text})")
        both(f"resolve {size}", f"resolve {name} -o out.jsonl", f"dsense.resolve({text})")
    found["parse 1000000"] = command("parse w1000000.txt -o out.jsonl")
    found["parse 10000 short texts, joined"] = command("parse joined.txt -o out.jsonl")
    found["parse 10000 short texts, rows"] = command("parse short.tsv --text-column text --id-column id -o out.jsonl")
    texts = "open('short.txt', encoding='utf-8').readlines()"
    both("parse 10000 short texts", "parse short.txt --lines -o out.jsonl", f"list(dsense.load().parse({texts}))")
    both("count corpus", "count CORPUS", "dsense.count(CORPUS)")
    for name, data in {"100": "r100.jsonl", "corpus": "CORPUS"}.items():
        documents = f"read({data if data == 'CORPUS' else repr(data)})"
        both(f"train {name}", f"train {data} -o out.dsense", f"dsense.train({documents})")
        both(f"ablate {name}", f"ablate {data}", f"dsense.ablate({documents})")
        both(f"check {name}", f"check {data}", f"dsense.check({data if data == 'CORPUS' else repr(data)})")
        both(f"agree {name}", f"agree {data} {data}", f"dsense.agree({documents}, {documents})")
        both(f"view {name}", f"view {data} -o out.html", f"dsense.view({documents})")
    for size in (4000, 40000):
        found[f"train {size}"] = command(f"train r{size}.jsonl -o out.dsense")
    found["predict corpus"] = command("predict CORPUS -o out.jsonl")
    for name in ("predict 40000", "parse 1000000", "ablate corpus"):
        found[f"{name} --jobs 2"] = [*found[name], "--jobs", "2"]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of outside corpora")
    parser.add_argument("--only", default="", help="time only the cases whose name matches")
    parser.add_argument("--no-transformer", action="store_true", help="leave out XLM-R")
    options = parser.parse_args()
    # One BLAS thread for every process, so that the bare numpy import is a fair yardstick.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    pool = inputs.sentences(options.data)
    rows = inputs.relations(pool, 40000)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for size in (1, 100, 4000, 40000):
            Path(f"r{size}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows[:size]), "utf-8")
        for size in (10, 10000, 100000, 1000000):
            inputs.write_text(Path(f"w{size}.txt"), pool, size)
        inputs.write_short_texts(pool, 10000)
        costs = {}
        print("| Case (relations or words) | CPU seconds | Wall seconds | Peak MB |\n|---|--:|--:|--:|")
        for name, arguments in cases().items():
            if re.search(options.only, name):
                cost = costs[name] = measure(arguments)
                print(f"| {name} | {cost.cpu:.2f} | {cost.wall:.2f} | {cost.megabytes:.0f} |", flush=True)
    if not options.no_transformer:
        print()
        for size in (4000, 40000):
            if cost_of_ours := costs.get(f"predict {size}"):
                theirs = transformer.relations_per_cpu_second(rows[: size : size // TRANSFORMER_SAMPLE])
                ours = size / cost_of_ours.cpu
                print(f"predict {size}: {ours:.0f} per CPU-second, XLM-R {theirs:.1f}: {ours / theirs:.0f} times")


if __name__ == "__main__":
    main()
