"""`kitgen completion`."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(SHELLS)))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that gives your shell tab completion.

    For bash, add this to ~/.bashrc: eval "$(kitgen completion bash)"
    """
    kitgen = context.find_root().command
    click.echo(SHELLS[shell](kitgen, {}, "kitgen", "_KITGEN_COMPLETE").source())
