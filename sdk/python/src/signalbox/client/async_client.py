import asyncio
import time
from typing import Any, Self, TypedDict, Unpack
from urllib.parse import quote
from weakref import WeakSet

from .._json import given
from .._settings import credential, server_url
from ..errors import SignalboxError
from ..records import Message, Receipt, Report, Role
from .api import Api, is_outage
from .run import AsyncRun
from .subscription import AsyncSubscription, OnMissed

# A quick reply takes one request. For a slow one the message's id comes first, so that the wait outlasts a restart.
FIRST_WAIT = 2.0
POLL = 0.2


class MessageOptions(TypedDict, total=False):
    sender: str
    role: Role
    action: str
    metadata: dict[str, Any]
    reply_to: str
    priority: int
    version: int
    traceparent: str


class AsyncClient:
    """Sends messages and runs flows. `url` and `token` default to SIGNALBOX_URL and SIGNALBOX_TOKEN.

    Streams of events are resumed after an outage of up to `reconnect_for` seconds.
    """

    def __init__(self, url: str | None = None, token: str | None = None, *, reconnect_for: float = 60) -> None:
        self._api = Api(server_url(url), credential(token, "token"), reconnect_for)
        self._subscriptions: WeakSet[AsyncSubscription] = WeakSet()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        for subscription in list(self._subscriptions):
            await subscription.close()
        await self._api.close()

    async def send(self, topic: str, payload: Any = ..., **options: Unpack[MessageOptions]) -> Receipt:
        """Returns once the message is stored. The payload is `{}` when left out."""
        return Receipt.model_validate((await self._post_message(topic, payload, options))[1])

    async def send_and_wait(
        self, topic: str, payload: Any = ..., *, timeout: float = 30, **options: Unpack[MessageOptions]
    ) -> Message:
        """The reply. Raises the cause if the message becomes a dead letter, and `wait_timeout` after `timeout` s."""
        deadline = time.monotonic() + timeout
        first_wait = f"{max(min(timeout, FIRST_WAIT) * 1000, 1):.0f}ms"
        status, body = await self._post_message(topic, payload, options, wait=True, timeout=first_wait)
        if status == 200:
            return Message.model_validate(body)
        return await self.reply(body["id"], timeout=deadline - time.monotonic())

    async def reply(self, message_id: str, *, timeout: float = 30) -> Message:
        """Waits for the reply to a message that was sent before."""
        deadline = time.monotonic() + timeout
        while True:
            try:
                if found := await self._reply_so_far(message_id):
                    return found
                error = SignalboxError(
                    "wait_timeout", f"No reply to {message_id} yet. The message is still on its way."
                )
            except SignalboxError as thrown:
                if not is_outage(thrown):
                    raise
                error = thrown
            if (left := deadline - time.monotonic()) <= 0:
                error.message_id = message_id
                raise error
            await asyncio.sleep(min(POLL, left))

    def subscribe(self, topic: str, *, on_missed: OnMissed | None = None) -> AsyncSubscription:
        """Listens to a topic, which may have wildcards.

        `on_missed` gets the count of messages that a slow reader has lost, or None after a lost connection.
        """
        subscription = AsyncSubscription(self._api, topic, on_missed)
        self._subscriptions.add(subscription)
        return subscription

    async def run(
        self,
        flow: str,
        input: Any = ...,
        *,
        priority: int | None = None,
        idempotency_key: str | None = None,
        traceparent: str | None = None,
    ) -> AsyncRun:
        """Starts a flow, and returns once the run is stored. The input is `{}` when left out."""
        _, report = await self._api.post(
            f"/flows/{quote(flow, safe='')}/runs",
            given(priority=priority) | unless_left_out("input", input),
            {"idempotency-key": idempotency_key, "traceparent": traceparent},
        )
        return AsyncRun(self._api, Report.model_validate(report))

    async def find_run(self, run_id: str) -> AsyncRun:
        _, report = await self._api.get(f"/runs/{quote(run_id, safe='')}")
        return AsyncRun(self._api, Report.model_validate(report))

    async def answer(
        self, approval_id: str, *, approve: bool, payload: Any = ..., comment: str | None = None
    ) -> Report:
        """Answers a run's question. `payload` is the edited payload or the filled form."""
        body = given(approve=approve, comment=comment) | unless_left_out("payload", payload)
        return Report.model_validate((await self._api.post(f"/approvals/{quote(approval_id, safe='')}", body))[1])

    async def _post_message(self, topic: str, payload: Any, options: MessageOptions, **more: Any) -> tuple[int, Any]:
        fields: dict[str, Any] = {"topic": topic, **unless_left_out("payload", payload), **options, **more}
        fields["from"] = fields.pop("sender", None)
        traceparent = fields.pop("traceparent", None)
        return await self._api.post("/messages", fields, {"traceparent": traceparent})

    async def _reply_so_far(self, message_id: str) -> Message | None:
        status, body = await self._api.get(f"/messages/{quote(message_id, safe='')}/reply")
        if status == 200:
            return Message.model_validate(body)
        if body["status"] == "pending":
            return None
        raise SignalboxError(
            body["error"]["code"],
            body["error"]["message"],
            message_id=message_id,
            trace_id=body["trace_id"],
            dead_letter=body.get("dead_letter"),
        )


def unless_left_out(name: str, value: Any) -> dict[str, Any]:
    """None is a payload like any other, so `...` stands for none."""
    return {} if value is ... else {name: value}
