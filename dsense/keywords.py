"""The meaning of each keyword argument of the public functions, written once and added to their docstrings."""

from collections.abc import Callable
from typing import TypeVar

MEANINGS = {
    "attributes": "Where the thesis's attributes come from: `derived` from the text, or the user's `annotated` ones.",
    "base": "The model to start from: `bundled`, a path, or a Model. None learns from the documents alone.",
    "by": "What makes a group: `folder`, `doc`, or the name of a column.",
    "connectives": "A file that adds connectives to the lexicon, or removes some.",
    "disputes": "Whether to cross-validate, and rank the doubtful labels.",
    "encoding": "The files' encoding. None detects it.",
    "explain": "Whether to give the features that decided each sense.",
    "features": "Feature groups, as a list or joined by commas; `thesis`; `all`; `column:NAME`. None is the defaults.",
    "folds": "The number of folds in cross-validation.",
    "force": "Whether to replace a file that holds a person's work, or is read-only.",
    "id_column": "The column that names each text. None numbers the rows.",
    "implicit": "Whether to also label the adjacent sentences that no connective joins.",
    "jobs": "Worker processes, or -1 for all cores. Results do not depend on it.",
    "labels": "What to learn: `senses`, or the `disrpt` labels of a `.rels` file.",
    "lang": "A language code such as `tr` or `eng`. None keeps the documents' own, or else means Turkish.",
    "level": "1 for the class, 2 for the type, 3 for the subtype.",
    "lines": "Whether each line is a text of its own.",
    "model": "A model from `load` or `train`.",
    "plain": "Whether plain text, subtitles, Word and HTML are read too, as documents without relations.",
    "problems": "A list that collects each bad row or file. Without one, the first is raised as a FormatError.",
    "protocol": "`documents` for folds of whole documents, or `thesis` for Çetin's filters and 80/20 split.",
    "repeats": "How many times to cross-validate, each on another split.",
    "seed": "Fixes every split and resampling.",
    "text_column": "The column of a table in which each row has a text of its own.",
    "type": "The relations to score: `explicit`, `implicit`, `altlex` or `all`. None is explicit, or all for DISRPT.",
    "whole": "Whether each document comes once with all its relations, and not window by window.",
}

Function = TypeVar("Function", bound=Callable[..., object])


def documented(function: Function) -> Function:
    code = function.__code__
    names = [name for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount] if name in MEANINGS]
    function.__doc__ = "\n    ".join([f"{function.__doc__}\n", *(f"{name}: {MEANINGS[name]}" for name in names)])
    return function
