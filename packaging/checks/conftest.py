import tempfile
from pathlib import Path

import pytest
from unpacked import App, built_archive


def pytest_addoption(parser):
    parser.addoption("--app", type=Path, help="An archive other than the one in dist/.")


@pytest.fixture(scope="session")
def app(request):
    """Not in pytest's own folder, which no other user may enter."""
    with tempfile.TemporaryDirectory() as scratch:
        app = App(request.config.getoption("--app") or built_archive(), Path(scratch))
        files = app.files()
        yield app
        app.kill()
        assert app.files() == files
