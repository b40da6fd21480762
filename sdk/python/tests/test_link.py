import asyncio
import os
import signal
import sys

import pytest
from support import TOKEN, Wire, until

from signalbox import AsyncClient, SignalboxError, agent, connect
from signalbox.agents import calls


async def test_a_repeat_joins_the_call_that_still_runs(client, server, online, gate, caplog):
    runs = []

    @agent(consumes=["joined"])
    async def joiner(message, context):
        runs.append(message.id)
        with context.span("across") as span:
            answer = await span.request("gate", {"file": gate})
            span.log("after the cut")
        return answer

    async with Wire(server) as wire, client.subscribe("gate") as requests:
        link = await online(joiner, url=wire.url)
        receipt = await client.send("joined")
        await anext(requests)
        wire.cut()
        await until(lambda: "trying again" in caplog.text)
        gate.touch()
        wire.mend()
        assert (await client.reply(receipt.id)).payload == "passed"
        await link.close()
    assert runs == [receipt.id]
    assert [line["text"] for line in server.spans(receipt.trace_id)["across"]["logs"]] == ["after the cut"]


@pytest.mark.parametrize(("first_run_fails", "runs_in_all"), [(False, 1), (True, 2)])
async def test_a_repeat_gets_the_remembered_reply_unless_it_failed(
    server, online, run_step, first_run_fails, runs_in_all
):
    runs, is_cut = [], asyncio.Event()

    @agent(name=f"rememberer_{runs_in_all}")
    async def rememberer(message, context):
        runs.append(message.id)
        if len(runs) == 1:
            wire.cut()
            is_cut.set()
            if first_run_fails:
                raise RuntimeError("unheard")
        return len(runs)

    async with Wire(server) as wire:
        link = await online(rememberer, url=wire.url)
        run = await run_step(rememberer.name)
        await is_cut.wait()
        wire.mend()
        assert await run.result() == runs_in_all
        await link.close()
    assert runs == [runs[0]] * runs_in_all


async def test_a_result_that_the_server_refused_is_not_given_again(online, run_step):
    answers = iter(["seven", 7])

    @agent(output_schema={"type": "integer"})
    async def learner(message):
        return next(answers)

    await online(learner)
    assert await (await run_step("learner", retry=1)).result() == 7


async def test_a_call_that_no_repeat_joins_is_cancelled(server, online, run_step, monkeypatch):
    monkeypatch.setattr(calls, "REJOIN_SECONDS", 0.01)
    cancelled = asyncio.Event()

    @agent
    async def orphan(message):
        wire.cut()
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    async with Wire(server) as wire:
        link = await online(orphan, url=wire.url)
        run = await run_step("orphan")
        await cancelled.wait()
        await link.close()
    await run.cancel()


async def test_a_call_outlasts_a_killed_server(own_server):
    runs, may_end = [], asyncio.Event()

    @agent(consumes=["survive"])
    async def survivor(message):
        runs.append(message.id)
        await may_end.wait()
        return "still here"

    key = own_server.key(["survivor"])
    async with connect(survivor, url=own_server.url, key=key), AsyncClient(own_server.url, TOKEN) as client:
        receipt = await client.send("survive")
        await until(lambda: runs)
        own_server.kill()
        await asyncio.to_thread(own_server.start)
        may_end.set()
        assert (await client.reply(receipt.id)).payload == "still here"
    assert runs == [receipt.id]


async def test_a_refusal_that_would_come_again_ends_the_link(server):
    async def refusal(key, **options):
        with pytest.raises(SignalboxError) as raised:
            async with connect(agent(lambda message: None, **options), url=server.url, key=key):
                pass
        return raised.value

    key = server.key(["allowed"], name="short_lived")
    assert (await refusal("wrong", name="allowed")).code == "unauthorized"
    forbidden = await refusal(key, name="another")
    assert (forbidden.code, "another" in forbidden.message) == ("forbidden", True)
    malformed = await refusal(key, name="allowed", concurrency=0)
    assert (malformed.code, "concurrency" in malformed.message) == ("bad_hello", True)

    async with connect(agent(lambda message: None, name="allowed"), url=server.url, key=key) as link:
        server.api("/keys/short_lived/revoke", {})
        with pytest.raises(SignalboxError, match="revoked"):
            await link.wait_closed()


PROGRAM = """
import os, signalbox

@signalbox.agent
def leaver(message):
    print("started", flush=True)
    return os.read(0, 4).decode()

signalbox.serve(leaver)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
@pytest.mark.parametrize("is_told_twice", [False, True])
async def test_a_program_that_is_told_to_stop_ends_its_call_first_unless_told_twice(server, run_step, is_told_twice):
    settings = {"SIGNALBOX_URL": server.url, "SIGNALBOX_KEY": server.key(["leaver"])}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], asyncio.subprocess.PIPE)
    program = await asyncio.create_subprocess_exec(sys.executable, "-c", PROGRAM, env=os.environ | settings, **pipes)
    try:
        assert b"Serving leaver" in await program.stderr.readline()
        run = await run_step("leaver")
        await program.stdout.readline()
        program.send_signal(signal.SIGTERM)
        assert b"Leaving" in await program.stderr.readline()
        if is_told_twice:
            program.send_signal(signal.SIGINT)
            assert await program.wait() == 0
            assert (await run.cancel()).status == "cancelled"
        else:
            program.stdin.write(b"done\n")
            assert await run.result() == "done"
            assert await program.wait() == 0
    finally:
        if program.returncode is None:
            program.kill()
        await program.communicate()
