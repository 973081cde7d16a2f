import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

FIGURE = re.compile(r"[-+<]?\d+\.\d+")


def is_about(shown, lines):
    """Whether one of the lines has these words, and figures near these. Training may move their last digits."""

    def words(text):
        return FIGURE.sub("#", text).split()

    def figures(text):
        return [float(it[0].lstrip("<")) for it in FIGURE.finditer(text)]

    return any(words(it) == words(shown) and figures(it) == pytest.approx(figures(shown), abs=1) for it in lines)


@pytest.mark.skipif(not shutil.which("bash"), reason="the tutorial's commands need a shell")
def test_the_tutorial_runs_as_written(annotations, tmp_path):
    tutorial = (annotations.parent / "docs" / "tutorial.md").read_text("utf-8")
    *steps, typesetting = re.findall(r"```sh\n(.*?)```", tutorial, re.DOTALL)
    (tmp_path / "annotations").symlink_to(annotations)
    (tmp_path / "paper.tex").write_text(re.search(r"```latex\n(.*?)```", tutorial, re.DOTALL)[1], "utf-8")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    def follow(commands):
        return subprocess.check_output(
            ["bash", "-ec", commands], cwd=tmp_path, env=environment, stdin=subprocess.DEVNULL
        ).decode(errors="replace")

    printed = follow("".join(steps)).splitlines()
    table = re.search(r"```text\n(.*?)```", tutorial, re.DOTALL)[1].splitlines()
    assert [row for row in table if not is_about(row, printed)] == []
    assert all((tmp_path / name).exists() for name in re.findall(r"`((?:results/|study\.).*?)`", tutorial))
    assert "connective + tam" in (tmp_path / "results/tables/ablation.tex").read_text("utf-8")
    quoted = " ".join(re.findall(r"^> (.*)", tutorial, re.MULTILINE))
    assert "tense, aspect and modality" in quoted
    finding = (tmp_path / "results/report.md").read_text("utf-8").split("\n\n")[1]
    assert is_about(f"**{quoted}**", [finding]), finding
    if not shutil.which("pdflatex"):
        pytest.skip("install pdflatex to typeset the paper")
    follow(typesetting)
    assert (tmp_path / "paper.pdf").exists()
