import json
from collections.abc import AsyncGenerator, Callable
from typing import Any

import httpx2

from .._backoff import Backoff
from .._json import encode, given
from ..errors import SignalboxError
from ..records import Event

# A stream says something every 15 seconds, so this much silence is a lost connection.
SILENCE = 45.0
# A payload at its limit of 16 MiB, and room for the rest.
LARGEST_BODY = 16 * 1024 * 1024 + 64 * 1024
LARGEST_EVENT = 2 * LARGEST_BODY


def is_outage(error: SignalboxError) -> bool:
    return error.code in ("unreachable", "stopping")


def refusal_of(response: httpx2.Response) -> SignalboxError:
    status = response.status_code
    try:
        body = response.json()
        return SignalboxError(
            body["error"]["code"],
            body["error"]["message"],
            status=status,
            message_id=body.get("id"),
            trace_id=body.get("trace_id"),
            dead_letter=body.get("dead_letter"),
        )
    except (ValueError, LookupError, TypeError):
        # A proxy in front of a server that is down answers with a page of its own.
        code = "unreachable" if status in (502, 503, 504) else "bad_answer"
        return SignalboxError(code, f"{response.url} answered {status}, and not as Signalbox does.", status=status)


class Api:
    """Requests and event streams, with every failure as a `SignalboxError`."""

    def __init__(self, url: str, token: str, reconnect_for: float) -> None:
        self._url = url
        self._reconnect_for = reconnect_for
        self._http = httpx2.AsyncClient(
            base_url=f"{url}/api/v1",
            headers={"authorization": f"Bearer {token}"},
            timeout=SILENCE,
            # Streams and waiting requests each hold a connection, and must not starve the others.
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20),
        )

    async def close(self) -> None:
        await self._http.aclose()

    async def get(self, path: str, **query: str | None) -> tuple[int, Any]:
        return await self._ask(self._http.build_request("GET", path, params=given(**query)))

    async def post(self, path: str, body: object, headers: dict[str, str | None] | None = None) -> tuple[int, Any]:
        content = encode(body)
        # The server hangs up on such a body while it is being sent, which would read as an outage.
        if len(content) > LARGEST_BODY:
            raise SignalboxError("payload_too_large", f"This has {len(content):,} bytes. A payload may have 16 MiB.")
        all_headers = {"content-type": "application/json", **given(**headers or {})}
        return await self._ask(self._http.build_request("POST", path, content=content, headers=all_headers))

    async def events(
        self, path: str, may_resume: Callable[[], bool] = lambda: True, **query: str
    ) -> AsyncGenerator[Event, None]:
        """Never ends by itself: a stream that breaks off is opened again after its last event."""
        last_id = None
        backoff = Backoff()
        while True:
            try:
                headers = given(**{"last-event-id": last_id})
                async with self._http.stream("GET", path, params=query, headers=headers) as response:
                    if response.status_code != 200:
                        await response.aread()
                        raise refusal_of(response)
                    backoff.reset()
                    async for event in httpx2.EventSource(response, max_event_size=LARGEST_EVENT):
                        last_id = event.id or last_id
                        yield Event(event.event, json.loads(event.data))
            except (httpx2.TransportError, SignalboxError) as thrown:
                error = thrown if isinstance(thrown, SignalboxError) else self._unreachable(thrown)
                if not (is_outage(error) and may_resume() and backoff.elapsed < self._reconnect_for):
                    raise error from None
            await backoff.pause()

    async def _ask(self, request: httpx2.Request) -> tuple[int, Any]:
        try:
            response = await self._http.send(request)
        except httpx2.TransportError as thrown:
            raise self._unreachable(thrown) from thrown
        if not (response.is_success and "json" in response.headers.get("content-type", "")):
            raise refusal_of(response)
        return response.status_code, response.json()

    def _unreachable(self, thrown: Exception) -> SignalboxError:
        return SignalboxError("unreachable", f"No answer from {self._url}: {str(thrown) or type(thrown).__name__}")
