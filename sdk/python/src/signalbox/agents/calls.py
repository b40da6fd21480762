import asyncio
from collections.abc import Sequence
from typing import Any

from .call import Call, Frame, Send, addressed
from .memory import Memory
from .offers import Agent, Offer, Tool
from .outcome import error_of, result_of

REJOIN_SECONDS = 30.0


class Calls:
    """The calls of a process, across its connections. A repeat gets the remembered result, or joins the run."""

    def __init__(self, offers: Sequence[Offer[..., Any]]) -> None:
        self._agents = {offer.name: offer for offer in offers if isinstance(offer, Agent)}
        self._tools = {offer.name: offer for offer in offers if isinstance(offer, Tool)}
        self._memory = Memory()
        self._by_key: dict[str, Call] = {}
        self._by_id: dict[str, Call] = {}
        self._tasks: dict[Call, asyncio.Task[None]] = {}
        self._orphans: dict[Call, asyncio.TimerHandle] = {}

    def take(self, frame: Frame, send: Send, max_frame_bytes: int) -> None:
        call = self._by_id.get(frame.get("call", ""))
        match frame["type"]:
            case "deliver":
                self._start(self._agents[frame["agent"]], frame, send, max_frame_bytes)
            case "invoke":
                self._start(self._tools[frame["tool"]], frame, send, max_frame_bytes)
            case "answer" if call:
                call.take_answer(frame)
            case "cancel" if call:
                del self._by_id[frame["call"]]
                call.leave(frame["call"])
                if not call.ids:
                    self._cancel(call)
            case "forget":
                self._memory.forget(frame["key"])

    def disconnect(self) -> None:
        self._by_id.clear()
        for call in self._by_key.values():
            call.disconnect()
            if call not in self._orphans:
                self._orphans[call] = call.loop.call_later(REJOIN_SECONDS, self._cancel, call)

    async def cancel_all(self) -> None:
        for call in list(self._by_key.values()):
            self._cancel(call)
        if self._tasks:
            # Time for their `finally` blocks.
            await asyncio.wait(self._tasks.values(), timeout=5)

    def _start(self, offer: Offer[..., Any], frame: Frame, send: Send, max_frame_bytes: int) -> None:
        if result := self._memory.recall(frame["key"]):
            send(addressed(frame["call"], result))
            return
        call = self._by_key.get(frame["key"])
        if not call:
            call = self._by_key[frame["key"]] = Call(frame, max_frame_bytes)
            self._tasks[call] = asyncio.create_task(self._run(offer, call))
            self._tasks[call].add_done_callback(lambda _: self._tasks.pop(call))
        if timer := self._orphans.pop(call, None):
            timer.cancel()
        self._by_id[frame["call"]] = call
        call.join(frame, send)

    async def _run(self, offer: Offer[..., Any], call: Call) -> None:
        try:
            last_frame = await result_of(offer, call)
            # A function may swallow its cancellation and return.
            if call.has_ended:
                return
            self._memory.remember(call.frame["key"], last_frame)
        except (Exception, SystemExit, asyncio.CancelledError) as thrown:
            if call.has_ended:
                return
            last_frame = error_of(offer, thrown)
        self._drop(call)
        call.end(last_frame)

    def _cancel(self, call: Call) -> None:
        self._drop(call)
        self._tasks[call].cancel()
        call.cancel()

    def _drop(self, call: Call) -> None:
        del self._by_key[call.frame["key"]]
        for call_id in call.ids:
            del self._by_id[call_id]
        if timer := self._orphans.pop(call, None):
            timer.cancel()
