import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date

import pytest
from support import TOKEN, Wire

from signalbox import AsyncClient, Client, SignalboxError


@dataclass
class Order:
    id: str
    due: date


async def test_a_message_keeps_its_envelope_and_gets_its_reply(client):
    trace_id = "ab" * 16
    reply = await client.send_and_wait(
        "echo.order",
        Order("订单 1\u2028", date(2030, 1, 31)),
        sender="shop",
        metadata={"tenant": "a"},
        priority=8,
        traceparent=f"00-{trace_id}-{'cd' * 8}-01",
    )
    seen = reply.payload
    assert seen["payload"] == {"id": "订单 1\u2028", "due": "2030-01-31"}
    assert (seen["from"], seen["metadata"], seen["priority"]) == ("shop", {"tenant": "a"}, 8)
    assert (reply.sender, reply.role, reply.correlation_id, reply.trace_id) == (
        "echo",
        "assistant",
        seen["id"],
        trace_id,
    )


async def test_none_is_a_payload_and_leaving_it_out_is_not(client):
    assert (await client.send_and_wait("echo.a", None)).payload["payload"] is None
    assert (await client.send_and_wait("echo.a")).payload["payload"] == {}
    receipt = await client.send("echo.a", 0)
    assert (await client.reply(receipt.id)).payload["payload"] == 0


async def test_a_dead_letter_raises_its_cause(client, server):
    with pytest.raises(SignalboxError) as raised:
        await client.send_and_wait("nobody.home")
    assert raised.value.code == "no_agent"
    assert server.api(f"/dead-letters/{raised.value.dead_letter}")["message"]["id"] == raised.value.message_id


@pytest.mark.parametrize("fail", [False, True])
async def test_a_wait_that_runs_out_can_be_taken_up_again(client, gate, fail):
    with pytest.raises(SignalboxError, match="wait_timeout") as raised:
        await client.send_and_wait("gate", {"file": gate, "fail": fail}, timeout=0.05)
    gate.touch()
    if fail:
        with pytest.raises(SignalboxError, match=r"agent_error: .*failed late"):
            await client.reply(raised.value.message_id)
    else:
        assert (await client.reply(raised.value.message_id)).payload == "passed"


async def test_refusals_carry_the_servers_code(client, server):
    async def refusal(work):
        with pytest.raises(SignalboxError) as raised:
            await work
        return raised.value.code, raised.value.status

    assert await refusal(client.run("no/such?flow")) == ("not_found", 404)
    assert await refusal(client.send("echo.a", priority=10)) == ("bad_request", 400)
    assert await refusal(client.send("echo.a", "x" * 40_000_000)) == ("payload_too_large", None)
    assert await refusal(anext(client.subscribe("not a topic"))) == ("bad_request", 400)
    async with AsyncClient(server.url, "wrong") as stranger:
        assert await refusal(stranger.send("echo.a")) == ("unauthorized", 401)
    async with Wire(server) as wire, AsyncClient(wire.url, TOKEN) as cut_off:
        wire.cut()
        assert await refusal(cut_off.send("echo.a")) == ("unreachable", None)
        assert await refusal(anext(cut_off.subscribe("news"))) == ("unreachable", None)


def test_settings_come_from_the_environment_as_people_paste_them(server, monkeypatch):
    monkeypatch.setenv("SIGNALBOX_URL", f"{server.url}/?token={TOKEN}")
    monkeypatch.setenv("SIGNALBOX_TOKEN", f"{TOKEN}\r\n")
    with Client() as client:
        assert client.run("greet", {"name": "Ada"}).result() == "Hello, Ada"
    with pytest.raises(ValueError, match="must begin with http://"):
        Client(f"localhost:{server.port}")
    monkeypatch.delenv("SIGNALBOX_TOKEN")
    with pytest.raises(ValueError, match="set SIGNALBOX_TOKEN"):
        Client()


async def test_a_subscription_hears_its_topics_and_tells_of_a_gap(client, server):
    resumed, gaps = asyncio.Event(), []

    def on_missed(count):
        gaps.append(count)
        resumed.set()

    async with (
        Wire(server) as wire,
        AsyncClient(wire.url, TOKEN) as far,
        far.subscribe("news.*", on_missed=on_missed) as messages,
    ):
        large = "é" * 2_000_000
        await client.send("echo.other")
        await client.send("news.a", large)
        assert (await anext(messages)).payload == large
        wire.cut()
        wire.mend()
        heard = asyncio.ensure_future(anext(messages))
        await resumed.wait()
        await client.send("news.b", 2)
        assert ((await heard).topic, gaps) == ("news.b", [None])


async def test_a_subscription_outlasts_a_timeout_and_is_ended_from_elsewhere(client, sync_client):
    async with client.subscribe("quiet") as messages:
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(anext(messages), 0.01)
        await client.send("quiet", 1)
        assert (await anext(messages)).payload == 1
        waiting = asyncio.ensure_future(anext(messages, "ended"))
        await client.send("echo.other")
        await client.close()
        assert await waiting == "ended"

    with sync_client.subscribe("quiet") as messages:
        waiting = asyncio.get_running_loop().run_in_executor(None, list, messages)
        sync_client.send("echo.other")
    assert await waiting == []


async def test_events_come_while_the_run_goes_on_and_once_each_across_a_cut(client, server, gate):
    async with Wire(server) as wire, AsyncClient(wire.url, TOKEN) as far:
        run = await far.run("gated", {"file": gate})
        events = []
        async for event in run:
            events.append(event)
            if event.type == "attempt_started":
                assert (await run.report()).steps["hold"].status == "running"
                wire.cut()
                wire.mend()
                gate.touch()
    assert events == [event async for event in await client.find_run(run.id)]
    assert (events[0].type, events[-1].type, events[-1].data["output"]) == ("run_started", "report", "passed")


async def test_a_stream_gives_up_on_a_server_that_stays_away(client, server, gate):
    async with Wire(server) as wire, AsyncClient(wire.url, TOKEN, reconnect_for=0.01) as far:
        run = await far.run("gated", {"file": gate})
        wire.cut()
        with pytest.raises(SignalboxError, match="unreachable"):
            await run.result()
    await (await client.find_run(run.id)).cancel()


async def test_waits_outlast_a_killed_server(own_server, gate):
    async with AsyncClient(own_server.url, TOKEN) as client:
        run = await client.run("gated", {"file": gate})
        receipt = await client.send("gate", {"file": gate})
        both = asyncio.gather(run.result(), client.reply(receipt.id))
        await run.report()
        own_server.kill()
        gate.touch()
        await asyncio.to_thread(own_server.start)
        output, reply = await both
    assert (output, reply.payload) == ("passed", "passed")


def test_a_run_that_fails_is_cancelled_or_is_slow(sync_client, gate):
    with pytest.raises(SignalboxError, match="agent_error: Out of stock") as raised:
        sync_client.run("broken").result()
    assert raised.value.step == "stop"
    assert sync_client.run("broken").wait().status == "failed"

    run = sync_client.run("gated", {"file": gate}, idempotency_key="once")
    assert sync_client.run("gated", {"file": gate}, idempotency_key="once").id == run.id
    with pytest.raises(SignalboxError, match="wait_timeout"):
        run.wait(timeout=0.05)
    assert run.cancel().status == "cancelled"
    with pytest.raises(SignalboxError, match="cancelled"):
        run.result()


def test_a_run_waits_for_a_person(sync_client):
    run = sync_client.run("ask", "draft")
    assert run.wait().status == "waiting"
    [question] = run.approvals()
    assert (question.prompt, question.payload) == ("Send it", "draft")
    sync_client.answer(question.id, approve=True, payload="edited")
    assert run.result() == "edited"


def test_the_blocking_client_streams_and_serves_many_threads(sync_client):
    with sync_client.subscribe("echo.threads") as messages, ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda n: sync_client.send_and_wait("echo.threads", n), range(20))
        assert [reply.payload["payload"] for reply in replies] == list(range(20))
        assert sorted(next(messages).payload for _ in range(20)) == list(range(20))
    assert list(messages) == []
    types = [event.type for event in sync_client.run("greet", {"name": "Ada"})]
    assert types == ["run_started", "step_started", "step_finished", "run_finished", "report"]


async def test_the_blocking_client_works_inside_an_event_loop_and_closes_what_is_open(server, gate):
    client = Client(server.url, TOKEN)
    run = client.run("gated", {"file": gate})
    events = iter(run)
    assert next(events).type == "run_started"
    client.subscribe("left.open")
    client.close()
    client.close()
    gate.touch()
    with pytest.raises(RuntimeError, match="closed"):
        run.report()
