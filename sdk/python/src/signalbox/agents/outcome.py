"""Runs a function, and words what came of it as a frame."""

import asyncio
import contextvars
import inspect
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from pydantic import ValidationError

from .._json import encodable, encode
from ..errors import AgentError, SignalboxError
from .call import LONGEST_TEXT, Call, Frame
from .context import AsyncContext, Context, describe
from .offers import Offer
from .signatures import is_async

logger = logging.getLogger("signalbox")


async def result_of(offer: Offer[..., Any], call: Call) -> bytes:
    on_the_loop = is_async(offer.function)
    try:
        work = offer.bind(call.frame, AsyncContext(call) if on_the_loop else Context(call))
    except ValidationError as thrown:
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in thrown.errors()]
        raise AgentError(" ".join(faults), code="invalid_input", permanent=True) from None
    payload = await (work() if on_the_loop else in_thread(work, offer.name))
    # A plain decorator around an async function hides what it is.
    if inspect.isawaitable(payload):
        payload = await payload
    frame = {"type": "result", "payload": call.reply_payload if payload is None else payload}
    return call.fitted(frame | {"reply": call.reply} if call.reply else frame, "The result", "invalid_output")


def error_of(offer: Offer[..., Any], thrown: BaseException) -> bytes:
    frame: Frame = {"type": "error", "message": encodable(describe(thrown), LONGEST_TEXT)}
    if isinstance(thrown, SignalboxError):
        frame["code"] = thrown.code
    else:
        logger.error("%s failed.", offer.name, exc_info=thrown)
    if isinstance(thrown, AgentError):
        frame["permanent"] = thrown.permanent
        frame["retry_after_ms"] = thrown.retry_after and max(round(thrown.retry_after * 1000), 0)
    return encode(frame)


async def in_thread(work: Callable[[], Any], name: str) -> Any:
    """No pool: calls that wait for one another could fill it. A daemon, so a stuck call cannot hold up the exit."""
    done: Future[tuple[Any, BaseException | None]] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            done.set_result((work(), None))
        except BaseException as thrown:
            done.set_result((None, thrown))

    threading.Thread(target=contextvars.copy_context().run, args=(run,), name=name, daemon=True).start()
    result, thrown = await asyncio.wrap_future(done)
    if thrown:
        raise thrown
    return result
