"""waitress collects a whole request before kitgen sees it. This bounds what it holds, in all."""

from __future__ import annotations

from typing import Any

from waitress.channel import HTTPChannel

from . import limits

SMALL_BODY_BYTES = 20_000  # not counted: all connections together hold 10 MB of these


class BoundedConnection(HTTPChannel):
    """When the uploads fill their room, those that have been silent the longest are cut off.

    Refusing the newest would let a few stalled uploads keep everybody else out.
    """

    def received(self, data: bytes) -> bool:
        """Called for every piece that arrives."""
        is_taken = super().received(data)
        if _held_by(self) > SMALL_BODY_BYTES:
            self._make_room()
        return is_taken

    def _make_room(self) -> None:
        server: Any = self.server
        held = {each: _held_by(each) for each in server.active_channels.values()}
        large = [each for each in held if held[each] > SMALL_BODY_BYTES]
        excess = sum(held[each] for each in large) - limits.MOST_INCOMING_BYTES
        for connection in sorted(large, key=lambda each: each.last_activity):
            if excess <= 0:
                return
            excess -= held[connection]
            connection.handle_close()


def _held_by(connection: Any) -> int:
    """The bytes of its unfinished request, and of those that wait for an answer."""
    requests = filter(None, (connection.request, *connection.requests))
    return sum(request.body_bytes_received for request in requests)
