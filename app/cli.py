"""The `kitgen` command: its subcommands, and how a failure ends it."""

from __future__ import annotations

import importlib
import sys
from typing import NoReturn

import click

from .version import VERSION

# Each has a module of its name in `commands`, imported only when it runs, which keeps --help quick.
COMMANDS = {
    "board": "Entanglement sheets.",
    "entagon": "The Entagon kit: gons, tokens, rules and a build guide.",
    "kit": "Both games in one folder, from flags or a kit file.",
    "puzzles": "Entanglement puzzles with their answers.",
    "solve": "Who wins a two-player position, and how.",
    "print": "A saved board or deck again, on any paper.",
    "playtest": "A report on simulated games.",
    "calibrate": "A sheet that measures a printer.",
    "serve": "Make, preview and try a kit in the browser.",
    "completion": "Tab completion for bash, zsh or fish.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return getattr(
            importlib.import_module(f".commands.{cmd_name}", __package__), f"{cmd_name}_command"
        )

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(VERSION, message="kitgen %(version)s")
def kitgen() -> None:
    """Print-and-play kits for Entanglement and Entagon.

    Try: kitgen board --players 3 --crossings 30. Each command's --help gives its options and their limits.
    """


def run(arguments: list[str] | None = None) -> None:
    """Bad input exits with 2 and any other failure with 1, each with one message."""
    try:
        kitgen.main(arguments, prog_name="kitgen", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        _leave(error.format_message(), 2)
    except click.UsageError as error:
        _leave(
            f"Error: {error.format_message()} See {error.ctx.command_path if error.ctx else 'kitgen'} --help.",
            2,
        )
    except (click.Abort, KeyboardInterrupt):
        _leave("Stopped.", 1)
    except Exception as error:
        from concurrent.futures import BrokenExecutor

        from .errors import BAD_INPUT

        if not isinstance(error, (*BAD_INPUT, OSError, MemoryError, BrokenExecutor)):
            raise
        if isinstance(error, BAD_INPUT):
            from .errors import as_flag

            problems = getattr(error, "problems", ())
            _leave(f"Error: {' '.join(each.worded(as_flag) for each in problems) or error}", 2)
        _leave(f"Error: {error or 'out of memory'}. No file was changed.", 1)


def _leave(message: str, code: int) -> NoReturn:
    click.echo(message, err=True)
    sys.exit(code)
