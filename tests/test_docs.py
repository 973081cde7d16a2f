"""The examples in the README and the manual run as written, and their links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from dsense.cli import commands

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "reports/README.md"]
LINKING_PAGES = [*PAGES, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("data/**/README.md"))]


def name_of(page):
    return str(page.relative_to(ROOT))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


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


def with_wildcards_filled(argument):
    is_pattern = "/" in argument and re.search(r"[*?\[]", argument)
    return sorted(map(str, Path().glob(argument))) if is_pattern else [argument]


def output_of(command, shown):
    """Runs one line of a console example. `cat` of a file that is not there yet creates it with the lines shown."""
    program, *arguments = shlex.split(command, comments=True)
    if program == "dsense":
        expanded = [name for argument in arguments for name in with_wildcards_filled(argument)]
        result = CliRunner().invoke(commands, expanded, catch_exceptions=False)
        # `check` exits with 1 when it finds an error, which is what its example shows.
        assert result.exit_code in ((0, 1) if arguments[0] == "check" else (0,)), result.output
        return result.stdout
    if program == "cat" and not Path(arguments[0]).exists():
        Path(arguments[0]).write_text(shown, "utf-8")
    return subprocess.run(command, shell=True, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def is_shown(output, shown):
    """A line of `...` stands for any lines, and `...` at the end of a line for the rest of that line."""

    def pattern(line):
        if line == "...":
            return r"(?:.*\n)*"
        return re.escape(line.removesuffix("...")) + (r".*\n" if line.endswith("...") else r" *\n")

    return bool(re.fullmatch("".join(map(pattern, shown.splitlines())), output))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=name_of)
def test_console_examples_show_real_output(page, tmp_path, monkeypatch):
    """The examples of one page run in order, in one folder."""
    monkeypatch.chdir(tmp_path)
    for folder in ("annotations", "data"):
        Path(folder).symlink_to(ROOT / folder)
    for block in blocks(page, "console"):
        assert block.startswith("$ ")
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = step.partition("\n")
            output = output_of(command, shown)
            assert is_shown(output, shown), f"`{command}` prints:\n{output}"


def anchors(page):
    """The anchors that GitHub makes of a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", LINKING_PAGES, ids=name_of)
def test_links_lead_to_files_and_headings(page):
    def leads_somewhere(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    assert [link for link in re.findall(r"\]\(([^):]+)\)", prose(page)) if not leads_somewhere(link)] == []
