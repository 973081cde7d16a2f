"""The command line: arguments and exit codes only."""

import atexit
import gc
import io
import os
import signal
import sys
from contextlib import suppress

import click

from dsense.cli import (
    ablate,
    agree,
    analyze,
    check,
    convert,
    count,
    evaluate,
    features,
    parse,
    predict,
    resolve,
    train,
    view,
)
from dsense.cli.progress import shown_on_stderr
from dsense.errors import DsenseError, UsageError
from dsense.version import __version__


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # by how often they are needed, not by the alphabet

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


for command in (
    *(parse.parse, count.count, predict.predict, train.train, evaluate.evaluate, ablate.ablate, features.features),
    *(analyze.analyze, resolve.resolve, check.check, agree.agree, view.view, convert.convert),
):
    commands.add_command(command)


def main() -> None:
    # The matrices are small, and idle BLAS threads cost more to start than a short run costs in all.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run makes few cycles, so Python need seldom search for them, and not at all when it is about to exit.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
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
