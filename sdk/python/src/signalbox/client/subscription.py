import asyncio
import logging
from collections.abc import Callable
from typing import Self

from ..records import Event, Message
from .api import Api

logger = logging.getLogger("signalbox")

OnMissed = Callable[[int | None], object]


class AsyncSubscription:
    """The messages on some topics. It listens from `async with` on, or else from the first step of `async for`."""

    def __init__(self, api: Api, topic: str, on_missed: OnMissed | None) -> None:
        self._topic = topic
        self._on_missed = on_missed or self._warn
        self._has_listened = False
        self._reading: asyncio.Future[Event | None] | None = None
        self._events = api.events("/messages/stream", lambda: self._has_listened, topic=topic)

    async def __aenter__(self) -> Self:
        if not self._has_listened:
            await self._next_event()
            self._has_listened = True
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Message:
        await self.__aenter__()
        while event := await self._next_event():
            if event.type == "message":
                return Message.model_validate(event.data)
            if event.type == "missed":
                self._on_missed(event.data)
            elif event.type == "listening":
                self._on_missed(None)
        raise StopAsyncIteration

    async def close(self) -> None:
        """Also ends a loop that is waiting for the next message."""
        if self._reading:
            self._reading.cancel()
            await asyncio.wait([self._reading])
        await self._events.aclose()

    async def _next_event(self) -> Event | None:
        # The read is a task of its own, so that a reader who gives up waiting does not end the stream.
        reading = self._reading = self._reading or asyncio.ensure_future(anext(self._events, None))
        await asyncio.wait([reading])
        self._reading = None
        return None if reading.cancelled() else reading.result()

    def _warn(self, count: int | None) -> None:
        if count is None:
            logger.warning("Listening to %s again. What was sent meanwhile is missed.", self._topic)
        else:
            logger.warning("Missed %d messages on %s by reading too slowly.", count, self._topic)
