"""`kitgen completion`."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(SHELLS)))
@click.pass_context
def completion_command(context: click.Context, shell: str) -> None:
    """Print the script that gives your shell tab completion.

    For bash, add this to ~/.bashrc: eval "$(kitgen completion bash)"
    """
    click.echo(
        SHELLS[shell](context.find_root().command, {}, "kitgen", "_KITGEN_COMPLETE").source()
    )
