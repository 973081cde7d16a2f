"""The command line: arguments and exit codes only."""

import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module

import click

from dsense.cli.progress import shown_on_stderr
from dsense.errors import DsenseError, UsageError
from dsense.version import __version__

# A command's module is imported only when it is asked for.
_MODULES = {
    "parse": "parse",
    "predict": "apply",
    "train": "train",
    "evaluate": "score",
    "ablate": "score",
    "features": "apply",
    "analyze": "apply",
    "resolve": "resolve",
    "check": "audit",
    "agree": "audit",
    "view": "view",
    "convert": "apply",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"dsense.cli.{_MODULES[cmd_name]}"), cmd_name) if cmd_name in _MODULES else None

    def invoke(self, ctx: click.Context) -> None:
        try:
            with shown_on_stderr():
                super().invoke(ctx)
                sys.stdout.flush()
        except UsageError as error:
            raise click.UsageError(str(error)) from error
        except DsenseError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="dsense")
def commands() -> None:
    """Tells what a Turkish discourse connective means.

    Try: dsense parse "Yorgundu ama uyumadı."
    """


def main() -> None:
    # The matrices are small, and idle BLAS threads cost more to start than a short run costs in all.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A closed stream is None. Writing to the stand-in for standard output fails, as it should.
    sys.stdout = sys.stdout or io.TextIOWrapper(io.BufferedWriter(io.FileIO(os.open(os.devnull, os.O_RDONLY), "w")))
    sys.stderr = sys.stderr or io.StringIO()
    # Turkish letters must survive a Windows code page and the C locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Unwinding, as after Ctrl-C, removes half-written drafts and stops the workers.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        commands(prog_name="dsense")
    except OSError as error:
        place = error.filename or "the output"
        with suppress(OSError):
            click.echo(
                f"Error: cannot use {place} ({error.strerror or error}). Check the path and the free space.", err=True
            )
        os._exit(1)  # an ordinary exit would try the broken stream once more
