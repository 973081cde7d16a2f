"""The examples in the README and the manual run as written."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "reports/README.md"]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", ["README.md", "docs/python.md", "docs/analyser.md", "docs/dask.md", "docs/texts.md"])
def test_python_examples_run(name, annotations, tmp_path):
    if "dask" in name:
        pytest.importorskip("distributed", reason="install the dask extra")
    code = "\n".join(blocks(ROOT / name, "python"))
    assert "dsense" in code
    (tmp_path / "annotations").symlink_to(annotations)
    (tmp_path / "example.py").write_text(code, "utf-8")
    done = subprocess.run([sys.executable, "example.py"], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def test_the_readme_shows_real_output(run):
    command, _, shown = blocks(ROOT / "README.md", "console")[0].partition("\n")
    assert run(*shlex.split(command)[2:]).stdout == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^):#]+)(?:#[^)]*)?\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
