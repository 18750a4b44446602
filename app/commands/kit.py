"""`kitgen kit`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import click

from ..errors import InputError
from ..kit import BOARDS, plan
from ..kit_file import MOST_BYTES, MOST_PARTS, SHARED, kit_text
from ..output import Delivery, check_folder, checked_target, free_name
from .terminal import flags, given, json_flag, report, with_progress

IN_THE_FOLDER = "\0"  # --save-kit without a name

HELP = f"""Make both games in one folder: {BOARDS} boards and the Entagon kit, or what KIT.toml lists.

Flags override the file. A kit file has at most {MOST_BYTES // 1000} kB and {MOST_PARTS} parts. If any part fails, the
folder is left as it was.
"""


@click.command("kit", help=HELP)
@click.argument("file", metavar="[KIT.toml]", required=False, type=click.Path(path_type=Path))
@flags(SHARED)
@click.option(
    "--save-kit",
    is_flag=False,
    flag_value=IN_THE_FOLDER,
    metavar="[FILE.toml]",
    help="Also write a kit file that makes the same kit again. Default name: kit.toml in the folder.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False),
    metavar="FOLDER",
    help="Default: a new folder in the current one.",
)
@json_flag
def kit_command(
    file: Path | None, save_kit: str | None, output: str | None, as_json: bool, **typed: Any
) -> None:
    kit = plan(file, given(typed))
    folder = (
        Path(os.path.expanduser(output))
        if output
        else free_name(Path(f"kitgen-kit-seed{kit.seed}"))
    )
    if os.path.lexists(folder) and not folder.is_dir():
        raise InputError(
            f"{folder} is a file, and a kit needs a folder. Choose another name with -o."
        )
    check_folder(folder if os.path.isdir(folder) else folder.parent)
    facts: dict[str, Any] = {"seed": kit.seed, "boards": [], "parts": []}
    warnings, lines = [], [f"Wrote the folder {folder}:"]
    with Delivery() as delivery:
        delivery.make_folder(folder)
        if save_kit:
            delivery.add([_kit_file(save_kit, folder, kit_text(*kit).encode())])
        for name, order in kit.orders.items():
            product = order.make(with_progress)
            for suffix in kit.formats:
                delivery.add(product.files(folder / f"{name}.{suffix}"))
            own = product.facts()
            facts["boards"] += own.get("boards", [])
            facts |= {key: own[key] for key in ("deck", "magnets") if key in own}
            facts["parts"].append({"file": name, "command": product.command})
            warnings += [f"{name}: {warning}" for warning in product.warnings()]
            lines.append(f"  {name}: {product.summary}")
    report(delivery.paths, facts, warnings, lines, as_json)


def _kit_file(name: str, folder: Path, text: bytes) -> tuple[Path, bytes]:
    """It never replaces another: `--save-kit party.toml` is too easily typed for `party.toml --save-kit`."""
    if name == IN_THE_FOLDER:
        return free_name(folder / "kit.toml", text), text
    path = checked_target(name, ("toml",))
    if free_name(path, text) != path:
        raise InputError(
            f"{path} exists, and --save-kit doesn't replace a kit file. Give another name, or remove it."
        )
    return path, text
