import asyncio
import logging
import signal
from contextlib import suppress
from typing import Any

from .link import Link, connect
from .offers import Offer

logger = logging.getLogger("signalbox")


def serve(*offers: Offer[..., Any], url: str | None = None, key: str | None = None, label: str | None = None) -> None:
    """`connect` as a program's main loop. Ctrl+C or SIGTERM lets the calls in flight end, and a second one does not."""
    link = connect(*offers, url=url, key=key, label=label)
    if not logger.hasHandlers():
        logger.addHandler(logging.StreamHandler())
        logger.setLevel(logging.INFO)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(until_told(link))


async def until_told(link: Link) -> None:
    if task := asyncio.current_task():
        # Windows and other threads than the main one have no such handlers. There, asyncio's own takes Ctrl+C.
        with suppress(NotImplementedError, RuntimeError):
            for each in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(each, task.cancel)
    async with link:
        await link.wait_closed()
