"""Windows and macOS, as far as Linux can pretend. `.ci/wine` runs the Windows build itself."""

import ctypes
import mimetypes
import os
import plistlib
import resource
import signal
import socket
import sys
import tomllib
from ipaddress import ip_address
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import click.core
import pytest
from ink import ROOT
from kitgen.app import InputError, cli, desktop, pool
from kitgen.app.cli import file_names
from kitgen.app.files import delivery
from kitgen.app.i18n import local_language
from kitgen.app.options.local_paper import local_paper
from kitgen.app.products import all_products
from kitgen.app.web import serving
from kitgen.app.web.http.content_types import TYPES
from kitgen.app.web.jobs import routes as jobs
from kitgen.app.web.jobs import tasks, worker
from kitgen.app.web.security import listening
from kitgen.app.web.server import create_app
from packaging.requirements import Requirement

LOOPBACK = ip_address("127.0.0.1")
BOARD = "board --crossings 7 --starts free --seed 1"


@pytest.fixture
def on(monkeypatch):
    """Makes some modules believe in another system, and leaves the libraries alone."""

    def pretend(platform, *modules):
        for module in modules:
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))

    return pretend


@pytest.fixture
def kernel32(monkeypatch):
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    return ctypes.windll.kernel32


def test_windows_leaves_a_value_as_it_was_typed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRIZE", "cake")
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["kitgen", "rules", "--lang", "$PRIZE"])
    with pytest.raises(SystemExit):
        cli.run()
    assert "$PRIZE" in capsys.readouterr().err


def test_windows_finds_a_file_by_tilde_and_wildcard(kitgen, refused, on, monkeypatch, tmp_path):
    on("win32", file_names)
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("[a] 1.json").write_text("?")
    Path("b.json").write_text("?")
    assert str(tmp_path / "[a] 1.json") in refused("print", "~/[a]*.json")
    assert "stands for 2 files" in refused("print *.json")
    assert "No file matches c?.json" in refused("print c?.json")
    assert str(tmp_path / "no.ttf") in refused(f"{BOARD} --font ~/no.ttf")
    assert "matches" not in refused("board --shape ?*")


@pytest.mark.parametrize("name", ["CON.pdf", "nul.x.pdf", "com1 .pdf", "3:b.pdf", "who?.pdf"])
def test_names_that_only_windows_forbids(name, on, tmp_path):
    assert delivery.checked_target(tmp_path / name, ["pdf"])
    on("win32", delivery)
    assert delivery.checked_target(tmp_path / "contest.pdf", ["pdf"])
    with pytest.raises(InputError, match="Windows"):
        delivery.checked_target(tmp_path / name, ["pdf"])
    with pytest.raises(InputError, match="Windows"):
        delivery.Delivery().make_folder(tmp_path / name)


def test_a_virus_scanner_is_waited_for_and_a_viewer_is_named(kitgen, on, monkeypatch):
    on("win32", delivery)
    monkeypatch.setattr(delivery, "PAUSES", (0, 0, 0))
    replace, locks = Path.replace, [True] * 4

    def locked(old, new):
        if old.name == "b.pdf" and locks and locks.pop():
            raise PermissionError(13, "Access is denied")
        return replace(old, new)

    monkeypatch.setattr(Path, "replace", locked)
    Path("b.pdf").write_text("old")
    told = kitgen("calibrate -o b.pdf", code=1).err
    assert "b.pdf: it is open in another program" in told and "No file was changed" in told
    assert os.listdir() == ["b.pdf"] and Path("b.pdf").read_text() == "old"
    kitgen("calibrate -o b.pdf")
    assert not locks and Path("b.pdf").read_bytes().startswith(b"%PDF")


def test_a_file_that_cannot_be_read_keeps_its_name(tmp_path, monkeypatch):
    (tmp_path / "a.pdf").touch()
    monkeypatch.setattr(Path, "read_bytes", Mock(side_effect=PermissionError))
    assert delivery.free_name(tmp_path / "a.pdf", b"").name == "a-2.pdf"


@pytest.fixture
def no_variables(monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)


def test_paper_and_language_follow_the_settings_of_windows(no_variables, on, kernel32):
    on("win32", desktop)
    kernel32.GetUserDefaultUILanguage.return_value = 0x340A
    kernel32.GetLocaleInfoEx = lambda _user, _what, into, _size: setattr(into, "value", "CL")
    assert (local_paper().name, local_language()) == ("Letter", "es")


def test_paper_and_language_follow_the_settings_of_a_mac(no_variables, on, monkeypatch, tmp_path):
    on("darwin", desktop)
    settings = tmp_path / "settings.plist"
    monkeypatch.setattr(desktop, "MAC_SETTINGS", str(settings))
    for place, paper in {"de_US": "Letter", "de_DE@rg=cazzzz": "Letter", "de_AT": "A4"}.items():
        settings.write_bytes(plistlib.dumps({"AppleLocale": place, "AppleLanguages": ["de-US"]}))
        assert (local_paper().name, local_language()) == (paper, "de")
    settings.write_text("<plist")
    assert local_paper() and local_language()


def test_no_type_comes_from_the_registry(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    app = create_app()
    static = Path(app.static_folder)
    one_of_each = {path.suffix: path.relative_to(static) for path in static.rglob("*.*")}
    for suffix, path in one_of_each.items():
        assert app.test_client().get(f"/static/{path.as_posix()}").mimetype == TYPES[suffix]
    assert TYPES[".js"] == "text/javascript"
    assert app.test_client().get("/").mimetype == "text/html"
    assert app.test_client().get("/font/Bold.ttf").mimetype == "font/ttf"
    with app.test_request_context():
        for suffix in {"zip", *(each for product in all_products() for each in product.formats)}:
            assert jobs.as_download(b"", f"a.{suffix}").mimetype == TYPES[f".{suffix}"]


def test_on_windows_the_port_is_ours_alone_and_ctrl_c_is_heard(on, monkeypatch):
    on("win32", listening)
    # Linux has no such option, so a harmless one stands in for it.
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    monkeypatch.setitem(serving.SETTINGS, "threads", 0)
    monkeypatch.setattr(serving, "warm_up_at_start", Mock())
    monkeypatch.setattr("waitress.wasyncore.loop", loop := Mock())
    serving.serve(0, open_browser=False, announce=Mock())
    (server,) = (each for each in loop.call_args.kwargs["map"].values() if each.accepting)
    assert server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE)
    assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
    assert 0 < loop.call_args.kwargs["timeout"] <= 1
    server.close()


def test_a_task_is_waited_for_in_short_steps():
    ended = Mock(**{"wait.side_effect": [False, True]})
    tasks.Task(print, (), 1, ended=ended).result()
    assert all(0 < call.args[0] <= 1 for call in ended.wait.call_args_list)


def test_a_port_that_windows_reserves(monkeypatch):
    forbidden = PermissionError(13, "An attempt was made to access a socket")
    forbidden.winerror = 10013
    monkeypatch.setattr(socket.socket, "bind", Mock(side_effect=forbidden))
    with pytest.raises(InputError, match="Windows keeps it"):
        listening.listening_socket(LOOPBACK, 8642)


def test_a_mac_may_open_a_file_for_each_connection(monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", raised := Mock())
    listening.allow_all_connections()
    assert raised.call_args.args[1][0] > serving.SETTINGS["connection_limit"]


def test_workers_give_way_on_windows(on, kernel32):
    on("win32", worker)
    worker._give_way(5)
    assert kernel32.SetPriorityClass.call_args.args[1] == 0x4000


def test_a_worker_is_born_deaf_to_ctrl_c(on, kernel32):
    with pool._ctrl_c_held_for_children():
        assert signal.SIGINT in signal.pthread_sigmask(signal.SIG_BLOCK, ())
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, ())
    on("win32", pool)
    with pool._ctrl_c_held_for_children():
        kernel32.SetConsoleCtrlHandler.assert_called_with(None, True)
    kernel32.SetConsoleCtrlHandler.assert_called_with(None, False)


def test_only_linux_forks_its_workers(monkeypatch):
    source = Path(tasks.__file__).read_text("utf-8")
    for platform, method in {"darwin": "spawn", "win32": "spawn", "linux": "forkserver"}.items():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            exec(source, names := {"__name__": tasks.__name__, "__package__": tasks.__package__})
        assert names["START_METHOD"] == method


def test_only_intel_macs_are_held_to_an_older_numba():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    numba = [each for each in map(Requirement, listed) if each.name == "numba"]

    def takes(version, system, machine):
        place = {"sys_platform": system, "platform_machine": machine}
        applying = (each for each in numba if not each.marker or each.marker.evaluate(place))
        return all(version in each.specifier for each in applying)

    assert takes("0.62.1", "darwin", "x86_64") and not takes("0.63.0", "darwin", "x86_64")
    assert takes("0.63.0", "darwin", "arm64") and takes("0.63.0", "linux", "x86_64")
