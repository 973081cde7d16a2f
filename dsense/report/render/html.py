"""The templates of the pages and plots. Whatever they are given is escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from dsense.plurals import counted
from dsense.report.table import column_blocks, text_columns


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("dsense.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(text_columns=text_columns, column_blocks=column_blocks, counted=counted)
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)
