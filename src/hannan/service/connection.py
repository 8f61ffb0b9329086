"""One client's connection, which is dropped if the client stalls."""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

# Longer than the 60 s for which load balancers keep an idle connection.
IDLE_SECONDS = 75
STALL_SECONDS = 10.0
_LEAST_BYTES = 1000


class Connection(H11Protocol):
    """uvicorn limits only the time between requests. This limits that within a request or reply.

    It builds on h11, as uvicorn's faster parser drops the body of a request that offers an upgrade.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._received = self._unsent = 0
        self._awaited: object = None
        self._watch()

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def _watch(self) -> None:
        """Hang up if the same request or reply has hardly moved since the last look."""
        state, unsent = self.conn.their_state, self.transport.get_write_buffer_size()
        in_headers = state is h11.IDLE and (self.cycle is None or self.conn.trailing_data[0])
        awaited = (self.cycle, state) if in_headers or state is h11.SEND_BODY else None
        not_sending = awaited and awaited == self._awaited and self._received < _LEAST_BYTES
        if not_sending or 0 < unsent == self._unsent:
            self.transport.abort()
            return
        self._received, self._unsent, self._awaited = 0, unsent, awaited
        self._timer: asyncio.TimerHandle = self.loop.call_later(STALL_SECONDS, self._watch)
