import asyncio
import hashlib
import itertools
import math
import threading
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from .._json import encodable, encode
from ..errors import AgentError, SignalboxError

MOST_LOG_LINES = 1000
LONGEST_TEXT = 8000
# Room for the call's name, which is added as a frame is sent.
CALL_BYTES = 512

Frame = dict[str, Any]
Send = Callable[[bytes], None]


def addressed(call_id: str, frame: bytes) -> bytes:
    """Frames are kept without their call's name, since a repeat has another."""
    return b'{"call":' + encode(call_id) + b"," + frame[1:]


class Call:
    """One run of a function, and all that it says to the server. It outlives a connection, and a repeat joins it.

    Its methods belong to the event loop's thread.
    """

    def __init__(self, frame: Frame, max_frame_bytes: int) -> None:
        self.frame = frame
        self.loop = asyncio.get_running_loop()
        self.loop_thread = threading.current_thread()
        self.ids: list[str] = []
        self.deadline = math.inf
        self.reply: Frame = {}
        self.reply_payload: Any = None
        self.cancelled = asyncio.Event()
        self.cancelled_for_threads = threading.Event()
        self.has_ended = False
        self.span_ids = itertools.count(1)
        self._max_frame_bytes = max_frame_bytes
        self._send: Send | None = None
        self._unsent: list[bytes] = []
        self._open_spans: dict[str, bytes] = {}
        self._open_asks: dict[str, tuple[bytes, asyncio.Future[Any]]] = {}
        self._asked: Counter[bytes] = Counter()
        self._ask_ids = itertools.count(1)
        self._log_lines = 0

    def join(self, frame: Frame, send: Send) -> None:
        """From here on it speaks as this frame's call."""
        if self._send:
            self._hold_back()
        self.ids.append(frame["call"])
        time_left = frame.get("time_left_ms")
        self.deadline = math.inf if time_left is None else time.monotonic() + time_left / 1000
        self._resume(send)

    def leave(self, call_id: str) -> None:
        send, was_speaking_as_it = self._send, call_id == self.ids[-1]
        self.ids.remove(call_id)
        if send and was_speaking_as_it and self.ids:
            self._hold_back()
            self._resume(send)

    def disconnect(self) -> None:
        self._hold_back()
        self.ids.clear()

    def end(self, last_frame: bytes | None = None) -> None:
        self.has_ended = True
        if self._send and last_frame:
            for call_id in self.ids:
                self._send(addressed(call_id, last_frame))
        self._send = None
        for _, answer in self._open_asks.values():
            if not answer.done():
                answer.set_exception(ended())

    def cancel(self) -> None:
        self.cancelled.set()
        self.cancelled_for_threads.set()
        self.end()

    def fitted(self, frame: Frame, what: str, code_if_not_json: str) -> bytes:
        try:
            encoded = encode(frame)
        except ValueError as thrown:
            raise AgentError(f"{what} is not JSON: {thrown}", code=code_if_not_json, permanent=True) from None
        if len(encoded) + CALL_BYTES > self._max_frame_bytes:
            message = f"{what} has {len(encoded):,} bytes, which is more than the server takes."
            raise AgentError(message, code="payload_too_large", permanent=True)
        return encoded

    def log(self, span: str | None, text: str) -> None:
        self._log_lines += 1
        # One past the limit lets the server say that the log was cut.
        if self._log_lines <= MOST_LOG_LINES + 1:
            self._say(encode({"type": "log", "span": span, "text": encodable(text, LONGEST_TEXT)}))

    def start_span(self, span: str, parent: str | None, name: str) -> None:
        frame = {"type": "span_start", "span": span, "parent": parent, "name": encodable(name, 200)}
        self._open_spans[span] = encode(frame)
        self._say(self._open_spans[span])

    def end_span(self, span: str, error: str | None) -> None:
        del self._open_spans[span]
        self._say(encode({"type": "span_end", "span": span, "error": error and encodable(error, LONGEST_TEXT)}))

    async def ask(self, span: str | None, asked: Frame) -> Any:
        if self.has_ended:
            raise ended()
        body = self.fitted(asked, "The payload", "agent_error")
        digest, ask_id = hashlib.sha256(body).digest(), str(next(self._ask_ids))
        frame = encode({"ask": ask_id, "span": span, "nth": self._asked[digest]})[:-1] + b"," + body[1:]
        self._asked[digest] += 1
        answer = self.loop.create_future()
        self._open_asks[ask_id] = frame, answer
        self._say(frame)
        try:
            return await answer
        finally:
            del self._open_asks[ask_id]

    def take_answer(self, frame: Frame) -> None:
        _, answer = self._open_asks.get(frame["ask"], (None, None))
        if not answer or answer.done():
            return
        if error := frame.get("error"):
            answer.set_exception(SignalboxError(error["code"], error["message"]))
        else:
            answer.set_result(frame.get("payload"))

    def _say(self, frame: bytes) -> None:
        if self._send:
            self._send(addressed(self.ids[-1], frame))
        elif not self.has_ended:
            self._unsent.append(frame)

    def _hold_back(self) -> None:
        """The next call knows nothing of the spans and asks that are open."""
        if self._send:
            asks = [frame for frame, answer in self._open_asks.values() if not answer.done()]
            self._unsent = [*self._open_spans.values(), *asks]
            self._send = None

    def _resume(self, send: Send) -> None:
        self._send = send
        unsent, self._unsent = self._unsent, []
        for frame in unsent:
            self._say(frame)


def ended() -> SignalboxError:
    return SignalboxError("cancelled", "The call has ended, so nobody waits for this any more.")
