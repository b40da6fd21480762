"""Everything is written once, for asyncio. The blocking classes hand their calls to an event loop in another thread."""

import asyncio
import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

Inner = TypeVar("Inner")
Result = TypeVar("Result")
Parameters = ParamSpec("Parameters")


class Blocking(Generic[Inner]):
    def __init__(self, inner: Inner, loop: asyncio.AbstractEventLoop) -> None:
        self._inner = inner
        self._loop = loop

    def _wait(self, work: Callable[[], Awaitable[Result]]) -> Result:
        async def call() -> Result:
            return await work()

        if self._loop.is_closed():
            raise RuntimeError("The connection to Signalbox has been closed.")
        future = asyncio.run_coroutine_threadsafe(call(), self._loop)
        try:
            return future.result()
        finally:
            # After Ctrl+C the work must not go on by itself.
            future.cancel()

    def _iterate(self, items: AsyncIterator[Result]) -> Iterator[Result]:
        while True:
            try:
                yield self._wait(items.__anext__)
            except StopAsyncIteration:
                return


def blocking(
    method: Callable[Concatenate[Inner, Parameters], Coroutine[Any, Any, Result]],
) -> Callable[Concatenate[Blocking[Inner], Parameters], Result]:
    """The blocking twin of an async method, with its signature and docstring."""

    @functools.wraps(method)
    def twin(self: Blocking[Inner], /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        return self._wait(lambda: method(self._inner, *args, **kwargs))

    return twin
