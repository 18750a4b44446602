"""The app, unfrozen: double clicks, its Quit button, and what it says when it can't start."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock, call

import psutil
import pytest
from browsing import browser, expect  # noqa: F401
from kitgen.app import launcher, resvg_child
from kitgen.app.launcher import instance, messages, starting, system, window
from kitgen.app.launcher.instance import Instance, Running
from kitgen.app.version import VERSION
from kitgen.app.web.lifetime import Lifetime

APP = [sys.executable, "-m", "kitgen.app.launcher"]


def until(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def click(tmp_path, any_port):
    """Starts the app with no streams, for a user whose browser only notes its addresses."""
    opener, opened = tmp_path / "browser", tmp_path / "opened"
    opener.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    opener.chmod(0o755)
    opened.touch()
    user = os.environ | {"XDG_STATE_HOME": str(tmp_path), "BROWSER": str(opener)}
    started = []
    (tmp_path / "kitgen").mkdir()
    port_of_a_run(tmp_path / "kitgen")  # keeps it off the port of a real kitgen

    def click():
        closed = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"]
        started.append(psutil.Popen([*closed, *APP], env=user))
        return started[-1]

    click.opened = lambda: opened.read_text().split()
    yield click
    for process in started:
        if process.poll() is None:
            process.kill()
            process.wait()


@pytest.mark.skipif(sys.platform != "linux", reason="its user and browser are made for Linux")
def test_two_clicks_at_once_a_crash_and_quit(click, browser):  # noqa: F811
    both = [click(), click()]
    until(lambda: any(each.poll() == 0 for each in both))
    (first,) = (each for each in both if each.poll() is None)
    until(lambda: len(click.opened()) == 2)
    (address,) = set(click.opened())
    assert address.startswith("http://127.0.0.1:")

    with browser.new_context(locale="en-GB") as context:
        page, other = context.new_page(), context.new_page()
        page.goto(address)
        expect(page.locator("#quit")).to_be_visible()
        family = first.children(recursive=True)
        first.kill()
        expect(page.locator("#ended")).to_be_visible()
        until(lambda: all(map(is_gone, family)))

        second = click()
        expect(page.locator("#ended")).to_be_hidden()  # so it has the same address

        def has_tabs():
            return context.request.get(f"{address}api/app").json()["has_tabs"]

        page.reload()
        expect(page.locator("#quit")).to_be_visible()
        assert until(has_tabs)
        page.goto("about:blank")
        until(lambda: not has_tabs())

        for tab in (other, page):
            tab.goto(address)
        order = {"product": "board", "options": {"count": "100"}, "uploads": {}, "format": "pdf"}
        expect(page.locator("#quit")).to_be_visible()
        assert context.request.post(f"{address}api/jobs", data=order).ok
        page.locator("#quit").click()
        expect(page.get_by_role("dialog")).to_contain_text("still being made")
        family = second.children(recursive=True)
        page.get_by_role("dialog").get_by_role("button", name="Quit").click()
        for tab in (page, other):
            expect(tab.get_by_role("dialog")).to_contain_text("You can close this tab.")
    assert second.wait(60) == 0
    assert family and until(lambda: all(map(is_gone, family)))


def test_with_arguments_it_is_the_command_line():
    assert subprocess.check_output([*APP, "--version"], text=True) == f"kitgen {VERSION}\n"


def test_the_frozen_app_is_its_own_resvg_child(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    _, *arguments = resvg_child.command()
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>'
    assert subprocess.check_output([*APP, *arguments], input=svg).startswith(b"\x89PNG")


@pytest.fixture
def any_port(monkeypatch):
    monkeypatch.setattr(instance, "USUAL_PORTS", [])


def port_of_a_run(folder):
    with Instance(folder).listen() as listener:
        return listener.getsockname()[1]


def test_a_port_that_is_taken_is_left_and_then_returned_to(tmp_path, any_port):
    first = port_of_a_run(tmp_path)
    with socket.create_server(("127.0.0.1", first)):
        assert first != port_of_a_run(tmp_path) == port_of_a_run(tmp_path)
    assert port_of_a_run(tmp_path) == first


@pytest.mark.parametrize("text", ["", "[]", '{"key": "a", "port": 1e9, "ports": ["x"]}'])
def test_a_damaged_record_is_no_obstacle(text, tmp_path, any_port):
    (tmp_path / "app.json").write_text(text)
    assert Instance(tmp_path).running() is None
    assert port_of_a_run(tmp_path) == json.loads((tmp_path / "app.json").read_text())["port"]


def test_it_starts_with_nowhere_to_write(tmp_path, any_port):
    (tmp_path / "file").touch()
    assert Instance(tmp_path / "file" / "kitgen").claim()
    assert port_of_a_run(tmp_path / "file" / "kitgen")


def test_another_users_kitgen_at_our_old_address_is_not_ours(tmp_path, any_port, monkeypatch):
    ours = Instance(tmp_path)
    ours.listen().close()
    for key in (ours.key, "theirs"):
        answer = {"key": key, "version": VERSION, "has_tabs": False}
        monkeypatch.setattr(instance, "_ask", Mock(return_value=answer))
        assert bool(Instance(tmp_path).running()) == (key == ours.key)


@pytest.fixture
def shown(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(window, "show", show := Mock())
    return lambda: " ".join(" ".join(each.args) for each in show.call_args_list)


@pytest.mark.parametrize("has_tabs", [False, True])
def test_another_version_gives_way_unless_it_is_in_use(has_tabs, shown, monkeypatch, tmp_path):
    monkeypatch.setattr(instance, "USUAL_PORTS", [])
    monkeypatch.setattr(starting, "user_state_path", Mock(return_value=tmp_path))
    old = Instance(tmp_path)
    assert old.claim()
    monkeypatch.setattr(Instance, "running", lambda _: Running(1, "1.9", has_tabs))
    monkeypatch.setattr(starting, "ask_to_quit", lambda _: old.release())
    monkeypatch.setattr(starting, "_serve", serve := Mock())
    monkeypatch.setattr("webbrowser.open", Mock(return_value=True))
    starting.start()
    assert serve.called != has_tabs
    assert ("kitgen 1.9 is still running" in shown()) == has_tabs


def test_an_app_that_is_stuck_is_reported(shown, monkeypatch, tmp_path):
    monkeypatch.setattr(starting, "user_state_path", Mock(return_value=tmp_path))
    monkeypatch.setattr(starting, "PATIENCE_SECONDS", -1)
    stuck = Instance(tmp_path)
    stuck.claim()
    with pytest.raises(SystemExit):
        starting.start()
    assert "doesn't answer" in shown()


@pytest.mark.parametrize(("starts", "arrives"), [(False, False), (True, False), (True, True)])
def test_a_page_that_does_not_open_has_its_address_given(starts, arrives, shown, monkeypatch):
    monkeypatch.setattr("webbrowser.open", Mock(return_value=starts))
    monkeypatch.setattr(starting, "BROWSER_SECONDS", 0)
    lifetime = Lifetime("key")
    if arrives:
        lifetime.report("tab", is_hidden=False)
    starting._show_page("the address", lifetime)
    assert ("the address" in shown()) != arrives


def test_a_missing_library_is_explained_in_the_desktops_language(shown, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setattr(launcher, "stopping", Mock(was_stopped=lambda: False))
    monkeypatch.setattr(launcher, "tune", Mock())
    monkeypatch.setitem(sys.modules, "filelock", None)
    for module in (starting, instance):
        monkeypatch.delitem(sys.modules, module.__name__)
    with pytest.raises(SystemExit):
        launcher._double_click()
    assert "filelock" in shown() and "Schließen" in shown()


def test_the_window_needs_no_library():
    script = f"import sys, {messages.__name__}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "reportlab", "flask", "PIL", "psutil", "filelock"} & set(loaded)


@pytest.mark.parametrize("own", [None, "/opt/lib"])
def test_a_browser_gets_the_users_own_library_path(own, monkeypatch):
    frozen = {"LD_LIBRARY_PATH": "/app"} | ({"LD_LIBRARY_PATH_ORIG": own} if own else {})
    monkeypatch.setattr(system, "os", Mock(environ=frozen))
    monkeypatch.setattr(system, "sys", Mock(platform="linux", _MEIPASS="/app"))
    system.keep_libraries_to_ourselves()
    assert frozen.get("LD_LIBRARY_PATH") == own


def test_on_windows_a_command_writes_to_its_console_unless_redirected(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("CONIN$").touch()
    streams = Mock(platform="win32", stdin=None, stdout="a pipe", stderr=None)
    monkeypatch.setattr(system, "sys", streams)
    monkeypatch.setattr("ctypes.windll", windll := Mock(), raising=False)
    system.attach_console()
    with streams.stdin, streams.stderr:
        assert (streams.stdout, streams.stderr.name) == ("a pipe", "CONOUT$")
    assert windll.kernel32.mock_calls[0] == call.AttachConsole(-1)


def test_on_a_mac_the_clicked_process_hands_over_once(monkeypatch):
    monkeypatch.setattr(system, "sys", Mock(platform="darwin", frozen=True))
    monkeypatch.setattr(subprocess, "Popen", popen := Mock())
    assert system.hand_over_on_mac()
    monkeypatch.setattr(system, "os", Mock(environ=popen.call_args.kwargs["env"]))
    assert not system.hand_over_on_mac()
