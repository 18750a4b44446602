import re
import subprocess

import pytest
from ink import COMMAND


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The address of a real `kitgen serve`, which must leave its folder empty."""
    folder = tmp_path_factory.mktemp("server")
    server = subprocess.Popen(
        [*COMMAND, "serve", "--port", "0", "--no-browser"],
        stdout=subprocess.PIPE,
        text=True,
        cwd=folder,
    )
    yield re.search(r"http://127\.0\.0\.1:[0-9]+", server.stdout.readline())[0]
    server.terminate()
    server.communicate(timeout=30)
    assert list(folder.iterdir()) == []
