"""The page for any WSGI server, in one process with threads: jobs live in that process's memory."""

import os

from .server import create_app

application = create_app(os.environ.get("KITGEN_ALLOWED_HOSTS", "").replace(",", " ").split())
