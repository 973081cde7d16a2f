"""The licences of the data behind the bundled weights ask that their credit travels with them."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUNDLED = ROOT / "dsense" / "bundled"
NOTICE = BUNDLED / "NOTICE.md"


def test_the_notice_has_an_entry_for_each_bundled_file_and_no_other():
    table = NOTICE.read_text("utf-8").split("## What each file was learned from")[1].split("\n## ")[0]
    entries = {name for cell in re.findall(r"^\|(.*?)\|", table, re.MULTILINE) for name in re.findall("`(.+?)`", cell)}
    files = [it for it in BUNDLED.rglob("[!.]*") if it.is_file() and it.suffix not in (".py", ".pyc") and it != NOTICE]
    assert entries == {it.relative_to(BUNDLED).as_posix() for it in files}


def test_the_package_declares_the_notice():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert NOTICE.relative_to(ROOT).as_posix() in project["license-files"]
