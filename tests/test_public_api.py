import csv
import gc
import inspect

import pytest

import dsense

CALLABLES = [it for it in (getattr(dsense, name) for name in dsense.__all__) if inspect.isfunction(it)]


@pytest.mark.parametrize(
    "function",
    [*sorted(CALLABLES, key=str), dsense.Model.predict, dsense.Model.parse, dsense.Model.stream, dsense.Model.save],
)
def test_every_keyword_argument_is_documented(function):
    parameters = inspect.signature(function).parameters.values()
    optional = [it.name for it in parameters if it.default is not it.empty and it.name != "path"]
    assert [name for name in optional if f"{name}:" not in function.__doc__] == []


def test_the_library_prints_nothing_and_leaves_no_global_state_changed(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("connective,arg1,arg2\nama,Geldi,kalmadı\n", "utf-8")
    before = csv.field_size_limit(), gc.isenabled(), gc.get_threshold()
    assert len(dsense.load().parse(dsense.read(tmp_path / "a.csv"))) == len(dsense.resolve("Ece geldi. Oturdu.")) == 1
    assert (csv.field_size_limit(), gc.isenabled(), gc.get_threshold()) == before
    assert capsys.readouterr() == ("", "")
