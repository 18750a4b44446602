"""The `kitgen` command: its subcommands, and how a failure ends it."""

from __future__ import annotations

import errno
import importlib
import os
import sys
from contextlib import suppress
from typing import NoReturn

import click

from ..products import PRODUCTS, product_named
from ..stopping import was_stopped
from ..version import VERSION

BAD_INPUT_EXIT, FAILURE_EXIT = 2, 1
LESS_MEMORY = "Close other programs, or ask for fewer or smaller pieces at a time."

# Commands that make no product. Each has a module of its name here, imported only when it runs.
TOOLS = {
    "serve": "Make, preview and try a kit in the browser.",
    "completion": "Tab completion for bash, zsh or fish.",
}


class _Commands(click.Group):
    """The commands whose names begin with `prefix`. A name of two words makes a group."""

    prefix = ""

    def _summaries(self) -> dict[str, str]:
        return {
            name.removeprefix(self.prefix): summary
            for name, summary in (PRODUCTS | TOOLS).items()
            if name.startswith(self.prefix)
        }

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys(name.split()[0] for name in self._summaries()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = self.prefix + cmd_name
        if cmd_name not in self.list_commands(ctx):
            return None
        if name in TOOLS:
            return importlib.import_module(f".{name}", __name__).command
        if name in PRODUCTS:
            from .file_names import expand_file_names
            from .product_command import product_command

            command = product_command(name)
            expand_file_names(command, product_named(name).takes.declared())
            return command
        group = _Commands(cmd_name)
        group.prefix = f"{name} "
        return group

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except EOFError as error:  # click would take it for Ctrl-C
            raise OSError(f"A file or a pipe ended too soon ({error})") from error

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self._summaries().items()))


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(VERSION, message="kitgen %(version)s")
def kitgen() -> None:
    """Print-and-play kits for Entanglement and Entagon.

    \b
    Examples:
      kitgen serve                              everything, in your browser
      kitgen board --players 3 --crossings 30   a board to print
      kitgen entagon --build bands              a game to cut out

    Each command's --help gives its options and their limits.
    """


def run(arguments: list[str] | None = None) -> None:
    """Bad input exits with 2 and any other failure with 1, each with one message."""
    written: list[object] = []  # the command adds its files, once they are in place
    try:
        kitgen.main(
            arguments,
            prog_name="kitgen",
            standalone_mode=False,
            windows_expand_args=False,  # see file_names
            obj=written,
        )
    except click.exceptions.NoArgsIsHelpError as error:
        _leave(error.format_message(), BAD_INPUT_EXIT)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "kitgen"
        message = error.format_message()
        if "unexpected extra argument" in message:
            message += '. Put a value with spaces in double quotes, as in "Ada, Ben".'
        _leave(f"Error: {message} See {command} --help.", BAD_INPUT_EXIT)
    except (click.Abort, KeyboardInterrupt):
        _leave(_stopped(written), FAILURE_EXIT)
    except Exception as error:
        if was_stopped():
            _leave(_stopped(written), FAILURE_EXIT)
        files = "All files were written." if written else "No file was changed."
        if _is_lack_of_memory(error):  # before the imports, which need some
            error.__traceback__ = None  # frees what the failed work held
            _leave(f"Error: Out of memory. {files} {LESS_MEMORY}", FAILURE_EXIT)
        from concurrent.futures import BrokenExecutor

        from ..errors import BAD_INPUT
        from .terminal import error_message

        if isinstance(error, BAD_INPUT):
            _leave(error_message(error.problems), BAD_INPUT_EXIT)
        if isinstance(error, BrokenExecutor):
            cause = "A worker process was ended, perhaps for lack of memory."
            _leave(f"Error: {cause} {files} {LESS_MEMORY}", FAILURE_EXIT)
        if isinstance(error, OSError):
            cause = str(error).rstrip(".") or type(error).__name__
            what = "Can't print the result: " if written else ""
            _leave(f"Error: {what}{cause}. {files}", FAILURE_EXIT)
        raise


def _stopped(written: list[object]) -> str:
    """The files may be in place by then, since warnings are worked out after them."""
    return "Stopped. All files were written." if written else "Stopped."


def _is_lack_of_memory(error: BaseException | None) -> bool:
    """Loading a library and starting a thread each report it in their own way."""
    signs = ("failed to map segment", "cannot allocate memory", "can't start new thread")
    while error is not None:
        if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
            return True
        is_vague = isinstance(error, ImportError | RuntimeError | OSError)
        if is_vague and any(sign in str(error).lower() for sign in signs):
            return True
        error = error.__cause__
    return False


def _leave(message: str, code: int) -> NoReturn:
    with suppress(OSError):  # the terminal may be gone
        click.echo(message, err=True)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # or Python would try again as it exits, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(code)
