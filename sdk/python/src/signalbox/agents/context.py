import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self, TypeVar

from .._bridge import Blocking, blocking
from .._json import given
from ..errors import SignalboxError
from ..records import Passage, Role
from .call import Call

Payload = TypeVar("Payload")


def describe(thrown: BaseException) -> str:
    if isinstance(thrown, SignalboxError):
        return thrown.message
    return f"{type(thrown).__name__}: {thrown}".removesuffix(": ")


class CommonContext:
    def __init__(self, call: Call, span: str | None = None) -> None:
        self._call = call
        self._span = span

    @property
    def id(self) -> str:
        """The same each time this call is made again, so it serves as an idempotency key."""
        found: str = self._call.frame.get("message", self._call.frame)["id"]
        return found

    @property
    def attempt(self) -> int:
        """From 1. A tool always sees 1."""
        return int(self._call.frame.get("attempt", 1))

    @property
    def settings(self) -> dict[str, Any]:
        """The step's `with`, rendered."""
        return self._call.frame.get("settings") or {}

    @property
    def traceparent(self) -> str:
        """The W3C header that makes an outgoing call a child of this call's span."""
        return str(self._call.frame["traceparent"])

    def time_left(self) -> float:
        """Seconds until nobody waits for the result any more. Infinite when there is no limit."""
        return max(self._call.deadline - time.monotonic(), 0)

    def log(self, *values: object) -> None:
        """Adds a line to the span, as `print` would write it."""
        self._tell(self._call.log, self._span, " ".join(map(str, values)))

    @contextmanager
    def span(self, name: str) -> Iterator[Self]:
        """Shows a `with` block as a span. It gives a context whose logs, spans and calls go beneath it."""
        span, error = str(next(self._call.span_ids)), None
        self._tell(self._call.start_span, span, self._span, name)
        try:
            yield type(self)(self._call, span)
        except BaseException as thrown:
            error = describe(thrown)
            raise
        finally:
            self._tell(self._call.end_span, span, error)

    def reply(
        self,
        payload: Payload,
        *,
        topic: str | None = None,
        role: Role | None = None,
        metadata: dict[str, Any] | None = None,
        version: int | None = None,
    ) -> Payload:
        """For a reply that needs more than a payload. Return what it gives, or nothing."""
        metadata = metadata and {**self._call.reply.get("metadata", {}), **metadata}
        self._call.reply |= given(topic=topic, role=role, metadata=metadata or None, version=version)
        self._call.reply_payload = payload
        return payload

    def _tell(self, method: Callable[..., None], *args: object) -> None:
        if threading.current_thread() is self._call.loop_thread:
            return method(*args)
        # A cancelled function's thread may outlive the loop.
        with suppress(RuntimeError):
            self._call.loop.call_soon_threadsafe(method, *args)
        return None


class AsyncContext(CommonContext):
    """What an `async def` agent or tool can do, all inside its message's trace and hop count."""

    @property
    def signal(self) -> asyncio.Event:
        """Set on a timeout or a cancellation. The function's task is cancelled too."""
        return self._call.cancelled

    async def send(self, topic: str, payload: Any = ...) -> None:
        """Sends a message on a topic, and returns once it is stored."""
        await self._call.ask(self._span, {"type": "send", "topic": topic, "payload": or_empty(payload)})

    async def request(self, topic: str, payload: Any = ...) -> Any:
        """Sends a message on a topic, and gives its reply's payload."""
        return await self._call.ask(self._span, {"type": "request", "topic": topic, "payload": or_empty(payload)})

    async def call_tool(self, name: str, arguments: Any = ...) -> Any:
        """Calls a tool. One that has finished is not called again when this call is repeated."""
        return await self._call.ask(self._span, {"type": "call_tool", "name": name, "arguments": or_empty(arguments)})

    async def passage(self, passage_id: str) -> Passage:
        """A passage by the id that `retrieve` gave, as it was then."""
        return Passage.model_validate(await self._call.ask(self._span, {"type": "passage", "id": str(passage_id)}))


class Context(CommonContext, Blocking[AsyncContext]):
    """`AsyncContext` for a plain function, which has a thread of its own."""

    def __init__(self, call: Call, span: str | None = None) -> None:
        CommonContext.__init__(self, call, span)
        Blocking.__init__(self, AsyncContext(call, span), call.loop)

    @property
    def signal(self) -> threading.Event:
        """Set on a timeout or a cancellation. A thread cannot be stopped from outside, so long work should look."""
        return self._call.cancelled_for_threads

    send = blocking(AsyncContext.send)
    request = blocking(AsyncContext.request)
    call_tool = blocking(AsyncContext.call_tool)
    passage = blocking(AsyncContext.passage)


def or_empty(value: Any) -> Any:
    return {} if value is ... else value
