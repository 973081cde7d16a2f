"""Prints the tables of docs/speed.md: every command and API call, and the yardsticks, in one run.

    python -m benchmarks.speed DATA_FOLDER [--only REGEX] [--no-transformer]

Every measurement is a new process, so start-up and cold caches are included. Needs a POSIX system.
"""

import argparse
import compileall
import contextlib
import json
import logging
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import dsense
from benchmarks import inputs, transformer

HERE = Path(__file__).resolve().parent
CORPUS = str(HERE.parent / "annotations")
SHORT_RUN_SECONDS = 6
TRANSFORMER_SAMPLE = 400
ABLATED = (300, 7000)
ON_TWO_JOBS = (
    "parse 4000000",
    "ablate 7000 --repeats 5",
    "parse 1000000",
    "ablate 7000",
    "train corpus",
    "view corpus",
    "predict 40000",
    "predict 4000",
    "ablate 300",
)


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


def cases(ablation_rows: int) -> dict[str, list[str]]:
    """In an order that keeps each yardstick next to what it measures, since a machine's pace drifts."""
    found = {"--help": command("--help"), "import numpy": ["-c", "import numpy"]}

    def commands(name: str, line: str) -> None:
        found[name] = command(line)
        if name in ON_TWO_JOBS:
            found[f"{name} --jobs 2"] = command(f"{line} --jobs 2")

    def both(name: str, line: str, code: str) -> None:
        commands(name, line)
        found[f"{name} (API)"] = call(code)

    for size in (1, 4000, 40000):
        for name, rows in ((f"predict {size}", f"r{size}.jsonl"), (f"predict {size} implicit", f"i{size}.jsonl")):
            both(name, f"predict {rows} -o out.jsonl", f"list(dsense.load().predict(read('{rows}')))")
    for size in (1, 40000):
        rows, data = f"r{size}.jsonl", f"read('r{size}.jsonl')"
        both(f"features {size}", f"features {rows} -o out.csv", f"list(dsense.feature_table({data}))")
        both(f"convert {size}", f"convert {rows} -o out.csv", f"dsense.write({data}, 'out.csv')")
        both(f"evaluate {size}", f"evaluate {rows}", f"dsense.evaluate(dsense.load(), {data})")
        found[f"to_dataframe and from_records {size} (API)"] = call(f"dsense.from_records(dsense.to_dataframe({data}))")
    for size in (10, 100000):
        name, text = f"w{size}.txt", f"open('w{size}.txt', encoding='utf-8').read()"
        both(f"parse {size}", f"parse {name} -o out.jsonl", f"list(dsense.load().parse({text}))")
        both(
            f"parse --implicit --explain {size}",
            f"parse {name} --implicit --explain -o out.jsonl",
            f"list(dsense.load().parse({text}, implicit=True, explain=True))",
        )
        both(f"analyze {size}", f"analyze {name} -o out.conllu", f"dsense.analyze({text})")
        both(f"resolve {size}", f"resolve {name} -o out.jsonl", f"dsense.resolve({text})")
        both(f"count {size}", f"count {name}", f"dsense.count('{name}')")
    text, lines = (f"open('{name}', encoding='utf-8')" for name in ("w1000000.txt", "short.txt"))
    both("parse 1000000", "parse w1000000.txt -o out.jsonl", f"list(dsense.load().parse({text}.read()))")
    commands("parse 4000000", "parse w4000000.txt -o out.jsonl")
    both("parse 10000 short texts", "parse short.txt --lines -o out.jsonl", f"list(dsense.load().parse(list({lines})))")
    found["parse 10000 short texts, in a table"] = command("parse short.tsv --text-column text -o out.jsonl")
    found["parse 10000 short texts, as one"] = command("parse joined.txt -o out.jsonl")
    for name, path in {"100": "r100.jsonl", "corpus": "CORPUS"}.items():
        quoted = path if path == "CORPUS" else repr(path)
        data = f"read({quoted})"
        both(f"train {name}", f"train {path} -o out.dsense", f"dsense.train({data})")
        both(f"evaluate --cv {name}", f"evaluate {path} --cv", f"dsense.cross_validate({data})")
        both(f"check {name}", f"check {path}", f"dsense.check({quoted})")
        both(f"agree {name}", f"agree {path} {path}", f"dsense.agree({data}, {data})")
        both(f"view {name}", f"view {path} -o out.html", f"dsense.view({data})")
        both(f"count {name} annotated", f"count {path}", f"dsense.count({quoted})")
    for size in (100, 4000):
        rows, data = f"r{size}.jsonl", f"read('r{size}.jsonl')"
        both(
            f"train --base bundled {size}",
            f"train {rows} --base bundled -o out.dsense",
            f"dsense.train({data}, base='bundled')",
        )
        both(
            f"evaluate two models {size}",
            f"evaluate {rows} --model bundled --model own.dsense",
            f"dsense.compare(['bundled', 'own.dsense'], {data})",
        )
        both(
            f"evaluate with a report {size}",
            f"evaluate {rows} -o out.html",
            f"dsense.write_report(dsense.evaluate(dsense.load(), {data}), 'out.html')",
        )
        fitted = "dsense.SenseClassifier().fit(table, table['sense'])"
        found[f"SenseClassifier {size} (API)"] = call(f"table = dsense.to_dataframe({data}); {fitted}.predict(table)")
    found["train 40000"] = command("train r40000.jsonl -o out.dsense")
    for size in ABLATED:
        both(f"ablate {size}", f"ablate r{size}.jsonl", f"dsense.ablate(read('r{size}.jsonl'))")
        found[f"grid search {size}"] = [str(HERE / "grid_search.py"), f"r{size}.jsonl", str(ablation_rows)]
    commands("ablate 7000 --repeats 5", "ablate r7000.jsonl --repeats 5")
    found["ablate corpus"] = command("ablate CORPUS")
    return found


def write_inputs(pool: list[str]) -> dict[str, list[dict[str, Any]]]:
    """Gives the rows of the files that XLM-R is timed on, by the name of our case."""
    explicit, implicit = inputs.relations(pool, 40000), inputs.implicit_relations(pool, 40000)
    for letter, rows, sizes in (("r", explicit, (100, *ABLATED)), ("i", implicit, ())):
        for size in (1, 4000, 40000, *sizes):
            Path(f"{letter}{size}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows[:size]), "utf-8")
    for size in (10, 100000, 1000000, 4000000):
        inputs.write_text(Path(f"w{size}.txt"), pool, size)
    inputs.write_short_texts(pool, 10000)
    dsense.train(dsense.read("r300.jsonl")).save("own.dsense")
    kinds = {"": explicit, " implicit": implicit}
    return {f"predict {size}{kind}": rows[:size] for kind, rows in kinds.items() for size in (4000, 40000)}


def ratios(costs: Mapping[str, Cost], xlmr: Mapping[str, float]) -> Iterator[tuple[str, str]]:
    """Those whose cases were all timed. `xlmr` has XLM-R's CPU seconds for the rows of a case."""
    for name, seconds in xlmr.items():
        yield f"`{name}`: times as fast as XLM-R", f"{seconds / costs[name].cpu:.0f}"
    for size in ABLATED:
        if (ours := costs.get(f"ablate {size}")) and (peer := costs.get(f"grid search {size}")):
            yield f"`ablate {size}`: times as fast as the grid search", f"{peer.cpu / ours.cpu:.1f}"
    for name in ("parse", "resolve"):
        if ours := costs.get(f"{name} 100000"):
            yield f"`{name} 100000`: words per CPU-second", f"{round(100000 / ours.cpu, -2):,.0f}"
    for name in ("predict 1", "predict 1 implicit"):
        if (ours := costs.get(name)) and (peer := costs.get("import numpy")):
            yield f"`{name}`: times as long as `import numpy`", f"{ours.cpu / peer.cpu:.1f}"
    for name in ON_TWO_JOBS:
        if (one := costs.get(name)) and (two := costs.get(f"{name} --jobs 2")):
            yield f"`{name}`: times as fast with `--jobs 2`", f"{one.wall / two.wall:.2f}"


def print_costs(costs: Mapping[str, Cost]) -> None:
    print("| Case | Command, CPU seconds | Python, CPU seconds | Peak memory, MB |\n|---|--:|--:|--:|")
    for name in dict.fromkeys(it.removesuffix(" (API)") for it in costs if "--jobs" not in it):
        own = costs.get(name), costs.get(f"{name} (API)")
        seconds = " | ".join(f"{it.cpu:.2f}" if it else "" for it in own)
        print(f"| `{name}` | {seconds} | {next(filter(None, own)).megabytes:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of outside corpora")
    parser.add_argument("--only", default="", help="time only the cases whose name matches")
    parser.add_argument("--no-transformer", action="store_true", help="leave out XLM-R")
    options = parser.parse_args()
    # One BLAS thread for every process, so that the bare numpy import is a fair yardstick.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # pip compiles an installed package, but a clone may be set to keep no bytecode.
    compileall.compile_dir(HERE.parent / "dsense", quiet=1)
    logging.disable()
    pool, costs, xlmr = inputs.sentences(options.data), {}, {}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        predicted = write_inputs(pool)
        for name, arguments in cases(len(dsense.ablate(dsense.read("r100.jsonl")).rows)).items():
            if re.search(options.only, name):
                costs[name] = measure(arguments)
                print(f"{name}: {costs[name].cpu:.2f} CPU, {costs[name].wall:.2f} wall", file=sys.stderr, flush=True)
                if (rows := predicted.get(name)) and not options.no_transformer:
                    sample = rows[:: len(rows) // TRANSFORMER_SAMPLE]
                    xlmr[name] = len(rows) / transformer.relations_per_cpu_second(sample)
    print("| Measure | Result |\n|---|--:|", *(f"| {it} | {result} |" for it, result in ratios(costs, xlmr)), sep="\n")
    print()
    print_costs(costs)


if __name__ == "__main__":
    main()
