import asyncio
import sys
import threading
from dataclasses import dataclass
from datetime import date

import pytest
from pydantic import BaseModel, field_validator
from support import until

from signalbox import AgentError, AsyncContext, Context, Message, SignalboxError, agent, tool


class Order(BaseModel):
    due: date
    count: int = 1

    @field_validator("count")
    @classmethod
    def is_not_13(cls, count):
        if count == 13:
            raise ValueError("never 13")
        return count


@dataclass
class Quote:
    due: date
    total: int


async def test_types_are_checked_and_converted_both_ways(client, online):
    @agent(consumes=["quote"])
    def quoter(message: Message[Order]) -> Quote:
        return Quote(message.payload.due.replace(day=1), message.payload.count * 7)

    await online(quoter)
    assert (await client.send_and_wait("quote", {"due": "2030-01-31"})).payload == {"due": "2030-01-01", "total": 7}
    with pytest.raises(SignalboxError, match=r"invalid_input: .*due"):
        await client.send_and_wait("quote", {})
    with pytest.raises(SignalboxError, match=r"invalid_input: .*payload.count: .*never 13"):
        await client.send_and_wait("quote", {"due": "2030-01-31", "count": 13})


async def test_a_passage_is_read_by_its_id(server, online, run_step):
    @agent
    def reader(message, context):
        return context.passage(message.payload["id"]).content

    server.api("/collections/c/files?name=a.jsonl", {"id": "refund", "text": "退款 takes five days."})
    [found] = server.api("/search", {"collections": "c", "query": "退款"})["documents"]
    await online(reader)
    assert await (await run_step("reader", {"id": found["id"]})).result() == "退款 takes five days."


def blocking_clerk(message, context: Context):
    context.log("attempt", context.attempt)
    with context.span("outer") as outer, outer.span("inner") as inner:
        inner.log("inside")
        doubled = inner.call_tool("double", {"n": 21})
    context.send("clerk.note", "noted")
    echoed = context.request("echo.clerk", None)
    context.reply([doubled, echoed["from"], echoed["payload"], echoed["hops"] > message.hops], metadata={"by": "py"})


async def async_clerk(message, context: AsyncContext):
    context.log("attempt", context.attempt)
    with context.span("outer") as outer, outer.span("inner") as inner:
        inner.log("inside")
        doubled = await inner.call_tool("double", {"n": 21})
    await context.send("clerk.note", "noted")
    echoed = await context.request("echo.clerk", None)
    return context.reply(
        [doubled, echoed["from"], echoed["payload"], echoed["hops"] > message.hops], metadata={"by": "py"}
    )


@pytest.mark.parametrize("clerk", [blocking_clerk, async_clerk])
async def test_the_context_works_inside_the_messages_trace(client, server, online, clerk):
    name = clerk.__name__
    await online(agent(clerk, consumes=[name]))
    async with client.subscribe("clerk.note") as notes:
        reply = await client.send_and_wait(name, metadata={"tenant": "a"})
        note = await anext(notes)
    assert reply.payload == [42, name, None, True]
    assert reply.metadata == {"tenant": "a", "by": "py"}
    assert (note.payload, note.trace_id) == ("noted", reply.trace_id)
    spans = server.spans(reply.trace_id)
    assert spans["double"]["parent_span_id"] == spans["inner"]["span_id"]
    assert spans["inner"]["parent_span_id"] == spans["outer"]["span_id"]
    [own] = [span for span in spans.values() if span["span_id"] == spans["outer"]["parent_span_id"]]
    assert [line["text"] for line in own["logs"] + spans["inner"]["logs"]] == ["attempt 1", "inside"]


async def test_tools_get_typed_arguments_and_a_context(online, run_step):
    @tool
    def weekday(day: date, context: Context, names: tuple[str, ...] = ("Mon", "Tue")):
        return [names[day.weekday()], bool(context.id)]

    @tool(name="add")
    async def addition(a: int, b: int = 1):
        return a + b

    await online(weekday, addition)
    assert await (await run_step("tool", {"day": "2030-01-01"}, name="weekday")).result() == ["Tue", True]
    assert await (await run_step("tool", {"a": 2}, name="add")).result() == 3
    with pytest.raises(SignalboxError, match="invalid_input"):
        await (await run_step("tool", {"a": "two"}, name="add")).result()


async def test_a_failure_is_not_remembered_and_says_whether_to_retry(online, run_step):
    @agent
    def moody(message, context):
        if message.payload == "for good":
            raise AgentError("No such order", permanent=True)
        if context.attempt == 1:
            raise AgentError("Busy", retry_after=0.01)
        return context.settings

    await online(moody)
    report = await (await run_step("moody", "once", retry=2, tone="dry")).wait()
    assert (report.output, report.steps["only"].attempts) == ({"tone": "dry"}, 2)
    report = await (await run_step("moody", "for good", retry=2)).wait()
    assert (report.error.code, report.steps["only"].attempts) == ("agent_error", 1)
    assert "No such order" in report.error.message


async def test_whatever_a_function_does_wrong_fails_only_its_call(online, run_step):
    faults = {
        "throws": (lambda _: {}["id"], "agent_error: .*KeyError: 'id'"),
        "exits": (lambda _: sys.exit(3), "agent_error: .*SystemExit: 3"),
        "stops": (lambda _: next(iter([])), "agent_error: .*StopIteration"),
        "no json": (lambda _: object(), "invalid_output: .*not JSON"),
        "too large": (lambda _: "x" * 17_100_000, "payload_too_large"),
        "asks too much": (lambda context: context.send("echo.a", "x" * 17_100_000), "payload_too_large"),
        "cites amiss": (lambda context: context.passage("none"), "invalid_input"),
        "asks amiss": (lambda context: context.call_tool("no_such_tool"), "no_agent"),
    }

    @agent
    def faulty(message, context):
        return faults[message.payload][0](context)

    @agent
    async def self_cancelling(message):
        raise asyncio.CancelledError

    await online(faulty, self_cancelling)
    for fault, (_, expected) in faults.items():
        with pytest.raises(SignalboxError, match=expected):
            await (await run_step("faulty", fault)).result()
    with pytest.raises(SignalboxError, match=r"agent_error: .*CancelledError"):
        await (await run_step("self_cancelling")).result()


async def test_a_cancellation_reaches_a_task_and_a_thread(online, run_step):
    seen = []

    @agent
    async def patient_task(message, context):
        seen.append("started")
        try:
            await asyncio.Event().wait()
        finally:
            seen.append(context.signal.is_set())

    @agent
    def patient_thread(message, context):
        seen.append("started")
        context.signal.wait(30)
        try:
            context.send("too.late")
        except SignalboxError as error:
            seen.append(error.code)

    await online(patient_task, patient_thread)
    for name, expected in [("patient_task", True), ("patient_thread", "cancelled")]:
        seen.clear()
        run = await run_step(name)
        await until(lambda: seen)
        await run.cancel()
        await until(lambda: len(seen) == 2)
        assert seen == ["started", expected]


async def test_the_time_left_shrinks_down_a_chain_through_one_slot(online, run_step):
    @agent(consumes=["countdown"], concurrency=1)
    def countdown(message, context):
        left = context.time_left()
        return [left, *(context.request("countdown", message.payload - 1) if message.payload else [])]

    await online(countdown)
    times = await (await run_step("countdown", 2, timeout="25s")).result()
    first, _, last = times
    assert 0 < last < first <= 25


async def test_blocking_calls_run_side_by_side_and_leave_the_loop_free(client, online):
    # More than asyncio's own pool would have threads for.
    everyone = threading.Barrier(40, timeout=30)

    @agent(consumes=["meet"], concurrency=40)
    def meeter(message):
        everyone.wait()
        return message.payload

    await online(meeter)
    replies = await asyncio.gather(*(client.send_and_wait("meet", n) for n in range(40)))
    assert [reply.payload for reply in replies] == list(range(40))
