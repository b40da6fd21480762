import asyncio
import json
import logging
import os
import socket
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from .._backoff import Backoff
from .._json import encode
from .._settings import credential, server_url
from ..errors import SignalboxError
from .call import Frame, Send
from .calls import Calls
from .context import describe
from .offers import Agent, Offer, Tool

logger = logging.getLogger("signalbox")

FINAL_STATUSES = {401: "unauthorized", 403: "forbidden", 404: "not_found"}
FINAL_CLOSES = {4401: "revoked", 4403: "forbidden", 4422: "bad_hello", 4426: "unsupported_protocol"}


def hello(offers: Sequence[Offer[..., Any]], label: str | None) -> bytes:
    if not offers or not all(isinstance(offer, Offer) for offer in offers):
        raise TypeError("Pass one or more functions that are decorated with @agent or @tool.")
    return encode(
        {
            "type": "hello",
            "protocol": 1,
            "label": label or f"{socket.gethostname()}:{os.getpid()}",
            "agents": [offer.declaration for offer in offers if isinstance(offer, Agent)],
            "tools": [offer.declaration for offer in offers if isinstance(offer, Tool)],
        }
    )


class Link:
    """A process's connection to the server, which is made again whenever it is lost."""

    def __init__(self, offers: Sequence[Offer[..., Any]], url: str | None, key: str | None, label: str | None) -> None:
        self._hello = hello(offers, label)
        self._names = ", ".join(offer.name for offer in offers)
        self._url = server_url(url)
        self._key = credential(key, "key")
        self._calls = Calls(offers)
        self._backoff = Backoff()
        self._welcomed = asyncio.Event()
        self._send: Send | None = None
        self._is_draining = False
        self._task: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        """Returns once the server has welcomed it, however long the server takes to come up."""
        self._task = asyncio.create_task(self._stay_connected())
        self._task.add_done_callback(lambda _: self._welcomed.set())
        try:
            await self._welcomed.wait()
        except asyncio.CancelledError:
            await self.close(timeout=0)
            raise
        if self._task.done():
            await self.wait_closed()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def wait_closed(self) -> None:
        """Returns after `close`. Raises the cause if the server refuses it for good, as for a revoked key."""
        if self._task:
            await asyncio.wait([self._task])
            if not self._task.cancelled():
                self._task.result()

    async def close(self, timeout: float = 30) -> None:
        """Takes no more calls, and gives those in flight `timeout` seconds. The server hands the rest to others."""
        if not self._task or self._task.done():
            return
        try:
            if self._send:
                if not self._is_draining:
                    logger.info("Leaving once the calls in flight have ended.")
                    self._send(b'{"type":"drain"}')
                self._is_draining = True
                await asyncio.wait([self._task], timeout=timeout)
        finally:
            self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_connected(self) -> None:
        try:
            while True:
                cause = await self._connect_once()
                if self._is_draining:
                    return
                if not self._backoff.elapsed:
                    logger.warning("Not connected to %s, and trying again. %s", self._url, cause)
                await self._backoff.pause()
        finally:
            await self._calls.cancel_all()

    async def _connect_once(self) -> str:
        """Gives the reason why the connection has ended, or raises it if another would end the same way."""
        try:
            async with open_socket(
                f"ws{self._url.removeprefix('http')}/api/v1/connect",
                additional_headers={"authorization": f"Bearer {self._key}"},
                compression=None,
                max_size=None,
                ping_interval=5,
                close_timeout=1,
            ) as connection:
                return await self._converse(connection)
        except InvalidStatus as thrown:
            status = thrown.response.status_code
            message = f"{self._url} answered {status}."
            with suppress(ValueError, LookupError, TypeError):
                message = json.loads(thrown.response.body)["error"]["message"]
            if status in FINAL_STATUSES:
                raise SignalboxError(FINAL_STATUSES[status], message, status=status) from None
            return message
        except (OSError, WebSocketException) as thrown:
            return describe(thrown)

    async def _converse(self, connection: ClientConnection) -> str:
        outbox: asyncio.Queue[bytes] = asyncio.Queue()
        outbox.put_nowait(self._hello)
        writer = asyncio.create_task(write(outbox, connection))
        goodbye, max_frame_bytes = None, 0
        try:
            while True:
                frame: Frame = json.loads(await connection.recv())
                match frame["type"]:
                    case "welcome":
                        max_frame_bytes = frame["max_frame_bytes"]
                        connection.ping_interval = frame["heartbeat_ms"] / 1000
                        connection.ping_timeout = 2 * connection.ping_interval
                        self._take_welcome(frame, outbox.put_nowait)
                    case "warning":
                        logger.warning("%s", frame["message"])
                    case "goodbye":
                        goodbye = frame["message"]
                    case _:
                        self._calls.take(frame, outbox.put_nowait, max_frame_bytes)
        except ConnectionClosed as closed:
            cause = goodbye or f"The connection was closed: {closed}."
            if closed.rcvd and closed.rcvd.code in FINAL_CLOSES:
                raise SignalboxError(FINAL_CLOSES[closed.rcvd.code], cause) from None
            return cause
        finally:
            self._send = None
            self._calls.disconnect()
            writer.cancel()

    def _take_welcome(self, frame: Frame, send: Send) -> None:
        logger.info("Serving %s for %s.", self._names, self._url)
        for warning in frame["warnings"]:
            logger.warning("%s", warning)
        self._send = send
        self._backoff.reset()
        self._welcomed.set()


async def write(outbox: asyncio.Queue[bytes], connection: ClientConnection) -> None:
    """One writer keeps the frames in order."""
    with suppress(ConnectionClosed):
        while True:
            await connection.send(await outbox.get(), text=True)


def connect(*offers: Offer[..., Any], url: str | None = None, key: str | None = None, label: str | None = None) -> Link:
    """Offers agents and tools for as long as `async with` lasts.

    `url` and `key` default to SIGNALBOX_URL and SIGNALBOX_KEY. `label` tells this instance from others.
    """
    return Link(offers, url, key, label)
