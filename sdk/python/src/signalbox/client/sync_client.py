import asyncio
import functools
import threading
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, Concatenate, Self

from .._bridge import Blocking, Parameters, blocking
from ..records import Event, Message
from .async_client import AsyncClient
from .run import AsyncRun
from .subscription import AsyncSubscription, OnMissed


class Run(Blocking[AsyncRun]):
    """A run that is stored. `for` gives its events from the first, each once, until it has ended."""

    def __init__(self, inner: AsyncRun, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__(inner, loop)
        self.id = inner.id
        self.trace_id = inner.trace_id

    def __iter__(self) -> Iterator[Event]:
        return self._iterate(aiter(self._inner))

    report = blocking(AsyncRun.report)
    wait = blocking(AsyncRun.wait)
    result = blocking(AsyncRun.result)
    cancel = blocking(AsyncRun.cancel)
    approvals = blocking(AsyncRun.approvals)


class Subscription(Blocking[AsyncSubscription]):
    """The messages on some topics, from the call of `subscribe` on."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if not self._loop.is_closed():
            self.close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Message:
        return next(self._iterate(self._inner))

    close = blocking(AsyncSubscription.close)


def blocking_run(
    method: Callable[Concatenate[AsyncClient, Parameters], Coroutine[Any, Any, AsyncRun]],
) -> Callable[Concatenate[Blocking[AsyncClient], Parameters], Run]:
    call = blocking(method)

    @functools.wraps(method)
    def twin(self: Blocking[AsyncClient], /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Run:
        return Run(call(self, *args, **kwargs), self._loop)

    return twin


class Client(Blocking[AsyncClient]):
    """`AsyncClient` without `await`. Threads may share one."""

    def __init__(self, url: str | None = None, token: str | None = None, *, reconnect_for: float = 60) -> None:
        super().__init__(AsyncClient(url, token, reconnect_for=reconnect_for), asyncio.new_event_loop())
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._serve, name="signalbox-client", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    send = blocking(AsyncClient.send)
    send_and_wait = blocking(AsyncClient.send_and_wait)
    reply = blocking(AsyncClient.reply)
    run = blocking_run(AsyncClient.run)
    find_run = blocking_run(AsyncClient.find_run)
    answer = blocking(AsyncClient.answer)

    def subscribe(self, topic: str, *, on_missed: OnMissed | None = None) -> Subscription:
        """As `AsyncClient.subscribe`, and listening by the time it returns. `on_missed` must not call the client."""
        return Subscription(self._wait(self._inner.subscribe(topic, on_missed=on_missed).__aenter__), self._loop)

    def _serve(self) -> None:
        # The runner also cancels the calls in flight, and closes the streams that were left open.
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._closing.wait())
            runner.run(self._inner.close())
