import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from ..errors import SignalboxError
from ..records import Approval, Event, Report
from .api import Api

# After one of these, a question may be all that is left of a run.
MAY_LEAVE_IT_WAITING = ("wait_changed", "step_finished", "call_finished")


class AsyncRun:
    """A run that is stored. `async for` gives its events from the first, each once, until it has ended."""

    def __init__(self, api: Api, report: Report) -> None:
        self.id = report.run_id
        self.trace_id = report.trace_id
        self._api = api
        self._path = f"/runs/{self.id}"

    async def __aiter__(self) -> AsyncGenerator[Event, None]:
        async with aclosing(self._api.events(f"{self._path}/events")) as events:
            async for event in events:
                yield event
                if event.type == "report":
                    return

    async def report(self) -> Report:
        """The run as it stands."""
        return Report.model_validate((await self._api.get(self._path))[1])

    async def wait(self, timeout: float | None = None) -> Report:
        """The report, once the run has ended or waits for a person."""
        return await self._follow(timeout, stops_for_people=True)

    async def result(self, timeout: float | None = None) -> Any:
        """The output, however long people take. Raises the run's error, or `cancelled`."""
        report = await self._follow(timeout, stops_for_people=False)
        if error := report.error:
            raise SignalboxError(error.code, error.message, trace_id=self.trace_id, step=error.step)
        if report.status == "cancelled":
            raise SignalboxError("cancelled", f"The run {self.id} was cancelled.", trace_id=self.trace_id)
        return report.output

    async def cancel(self) -> Report:
        return Report.model_validate((await self._api.post(f"{self._path}/cancel", {}))[1])

    async def approvals(self) -> list[Approval]:
        """The run's open questions, oldest first."""
        found: list[Approval] = []
        cursor = None
        while True:
            _, page = await self._api.get("/approvals", run_id=self.id, cursor=cursor)
            found += map(Approval.model_validate, page["items"])
            if not (cursor := page["next_cursor"]):
                return found

    async def _follow(self, timeout: float | None, *, stops_for_people: bool) -> Report:
        has_asked = False
        try:
            async with asyncio.timeout(timeout), aclosing(aiter(self)) as events:
                async for event in events:
                    has_asked |= stops_for_people and event.type == "wait_changed"
                    if has_asked and event.type in MAY_LEAVE_IT_WAITING and (report := await self._if_waiting()):
                        return report
            return Report.model_validate(event.data)
        except TimeoutError:
            message = f"The run {self.id} has not ended after {timeout} s. It goes on."
            raise SignalboxError("wait_timeout", message, trace_id=self.trace_id) from None

    async def _if_waiting(self) -> Report | None:
        report = await self.report()
        return report if report.status == "waiting" else None
