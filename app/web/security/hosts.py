"""The names and addresses that the page is served under."""

from __future__ import annotations

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from ...errors import bad_value

LOOPBACK = "127.0.0.1"
# Any other name may be a stranger's, pointed at this computer.
LOOPBACK_NAMES = (LOOPBACK, "localhost", "::1")

Address = IPv4Address | IPv6Address


def host_name(text: str) -> str:
    """The name or address in `School.example:8080`, `http://school/` or `[::1]`, or else ""."""
    text = text.strip()
    if text.count(":") > 1 and not set(text) & set("[/"):
        text = f"[{text}]"
    try:
        name = urlsplit(text if "//" in text else f"//{text}").hostname or ""
        name = name.rstrip(".").encode("idna").decode()
    except ValueError:
        return ""
    return name if re.fullmatch(r"\w[\w.-]*|[0-9a-f:.]*:[0-9a-f:.]+", name) else ""


def allowed_name(text: str) -> str:
    """`host_name`, or a refusal."""
    if name := host_name(text):
        return name
    cause = "{text!r} is no name or address of a computer."
    way_out = "Give each one that others will type, such as {@allow_host:games.school.example}."
    raise bad_value("allow_host", cause, way_out, text=text)


def listening_address(text: str) -> Address:
    """The address that `text` spells, or a refusal."""
    name = host_name(text) or text
    try:
        return ip_address(LOOPBACK if name == "localhost" else name)
    except ValueError:
        cause = "{@host} takes an address in numbers, and {text!r} is none."
        way_out = (
            "Give this computer's address on the network, or {@host:0.0.0.0} for all that it has. "
            "A name belongs to {@allow_host}."
        )
        raise bad_value("host", cause, way_out, text=text) from None


def page_address(host: str, port: int) -> str:
    """What to type into a browser."""
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
