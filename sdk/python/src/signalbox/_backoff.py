import asyncio
import random
import time

FIRST_PAUSE = 0.1
LONGEST_PAUSE = 5.0


class Backoff:
    """The pauses of one outage. They are spread, so that a restarted server is not met by everyone at once."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._pause = FIRST_PAUSE
        self._since: float | None = None

    @property
    def elapsed(self) -> float:
        return 0 if self._since is None else time.monotonic() - self._since

    async def pause(self) -> None:
        self._since = self._since or time.monotonic()
        await asyncio.sleep(self._pause * random.uniform(0.5, 1))
        self._pause = min(self._pause * 2, LONGEST_PAUSE)
