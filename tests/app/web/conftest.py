import base64
import json
import re
import subprocess
import time
from functools import partial
from http.client import HTTPConnection

import pytest
from ink import COMMAND
from kitgen.app.cli import terminal
from kitgen.app.web.form.labels import labelling


@pytest.fixture
def kitgen(kitgen, monkeypatch):
    """The command line with the page's words on its sheets, so that their files can be equal."""
    monkeypatch.setattr(terminal, "Frontend", partial(terminal.Frontend, labels=labelling))
    return kitgen


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real `kitgen serve`, which must leave its folder empty and have nothing to log."""
    folder = tmp_path_factory.mktemp("server")
    log = tmp_path_factory.mktemp("log") / "stderr"
    with log.open("w") as errors:
        process = subprocess.Popen(
            [*COMMAND, "serve", "--port=0", "--no-browser", "--allow-host=School.example"],
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            cwd=folder,
        )
    process.address = re.search(r"http://127\.0\.0\.1:[0-9]+", process.stdout.readline())[0]
    yield process
    logged = log.read_text()
    process.terminate()
    process.communicate(timeout=60)
    assert (list(folder.iterdir()), logged) == ([], "")


@pytest.fixture(scope="session")
def site(server):
    """Its address."""
    return server.address


@pytest.fixture
def client(site):
    return Client(site)


class Client:
    def __init__(self, site):
        self.host = site.removeprefix("http://")

    def sent(self, path, body=None, method=None, **headers):
        connection = HTTPConnection(self.host, timeout=200)
        if body is not None:
            headers = {"Content-Type": "application/json"} | headers
            body = body if isinstance(body, bytes) else json.dumps(body)
        connection.request(method or ("POST" if body else "GET"), path, body, headers)
        return connection

    def ask(self, *request, **more):
        """The response, with its `body` and, if that is JSON, its `json`."""
        connection = self.sent(*request, **more)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        if response.headers.get_content_type() == "application/json":
            response.json = json.loads(response.body)
        return response

    def order(self, product, uploads=(), format="pdf", **options):
        files = {
            option: {"name": name, "data": base64.b64encode(data).decode()}
            for option, (name, data) in dict(uploads).items()
        }
        body = {"product": product, "options": options, "uploads": files, "format": format}
        return self.ask("/api/jobs", body)

    def job(self, *order, **options):
        """The last status of a job, with its `path`."""
        path = f"/api/jobs/{self.order(*order, **options).json['id']}"
        while (status := self.ask(path).json)["state"] in ("queued", "working"):
            time.sleep(0.02)
        return status | {"path": path}
