"""The example as a program of its own, between a real server and a mock of a model's API."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import TOKEN, Server

from signalbox import Client, SignalboxError

FLOW = """
workflow: pair
steps:
  - { id: write, target: assistant, with: { name: Writer, system: Write. }, next: check }
  - { id: check, target: assistant, with: { name: Critic, system: Check. } }
"""
ONE_STEP = "workflow: one\nsteps: [{ id: only, target: assistant, retry: 0 }]"

asked = []
is_holding, was_hung_up_on = threading.Event(), threading.Event()


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["content-length"])))["messages"]
        asked.append(messages)
        if "Hold on" in str(messages):
            is_holding.set()
            self.rfile.read()
            return was_hung_up_on.set()
        if "Break" in str(messages):
            return self.send_error(500)
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for delta in [{"reasoning_content": "Hmm."}, {"content": "Answer "}, {"content": str(len(asked))}]:
            chunk = {
                "id": "1",
                "object": "chat.completion.chunk",
                "choices": [{"index": 0, "delta": delta}],
            }
            self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
        self.wfile.write(b"data: [DONE]\n\n")
        return None


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    files = {"flows/pair.yaml": FLOW, "flows/one.yaml": ONE_STEP}
    with (
        Server(tmp_path_factory.mktemp("project"), files) as server,
        ThreadingHTTPServer(("127.0.0.1", 0), Model) as api,
    ):
        threading.Thread(target=api.serve_forever, daemon=True).start()
        settings = {
            "SIGNALBOX_URL": server.url,
            "SIGNALBOX_KEY": server.key(["assistant"]),
            "OPENAI_BASE_URL": f"http://127.0.0.1:{api.server_port}/v1",
            "OPENAI_API_KEY": "unused",
            "OPENAI_MODEL": "mock",
        }
        command = [sys.executable, Path(__file__).with_name("agentscope_step.py")]
        with (
            subprocess.Popen(command, env=os.environ | settings, stderr=subprocess.PIPE, text=True) as program,
            Client(server.url, TOKEN) as client,
        ):
            try:
                assert any("Serving assistant" in line for line in program.stderr)
                yield client
            finally:
                program.kill()
                api.shutdown()


@pytest.fixture(autouse=True)
def _fresh_model():
    asked.clear()


def said(messages, text):
    [message] = [message for message in messages if text in json.dumps(message["content"], ensure_ascii=False)]
    return message["role"], message.get("name")


def test_a_msg_passes_from_one_step_to_the_next(client):
    output = client.run("pair", "A poem on 春天").result()
    assert said(asked[0], "Write.")[0] == "system"
    assert said(asked[0], "A poem on 春天")[0] == "user"
    assert said(asked[1], "Answer 1") == ("assistant", "Writer")
    assert "A poem" not in str(asked[1])
    assert (output["name"], output["role"], output["text"]) == ("Critic", "assistant", "Answer 2")
    assert [block["type"] for block in output["content"]] == ["thinking", "text"]


def test_the_envelope_fills_a_msg(client):
    reply = client.send_and_wait("assistant.ask", {"order": 7}, sender="Ada", metadata={"tenant": "a"})
    assert said(asked[0], "order") == ("user", "Ada")
    assert (reply.role, reply.payload["name"], reply.payload["text"]) == ("assistant", "Friday", "Answer 1")
    assert reply.metadata == {"tenant": "a"}


def test_metadata_is_mapped_both_ways(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    monkeypatch.setenv("OPENAI_MODEL", "mock")
    from agentscope_step import from_msg, to_msg

    payload = {"content": "Hi", "metadata": {"mood": "glad"}}
    msg = to_msg(SimpleNamespace(payload=payload, sender="Ada", role="assistant", metadata={"tenant": "a"}))
    both = {"tenant": "a", "mood": "glad"}
    assert (msg.name, msg.role, msg.get_text_content(), msg.metadata) == ("Ada", "assistant", "Hi", both)
    payload, details = from_msg(msg, SimpleNamespace(reply=lambda payload, **details: (payload, details)))
    assert (payload["metadata"], details) == (both, {"role": "assistant", "metadata": both})


def test_failures_fail_the_step(client):
    with pytest.raises(SignalboxError, match=r"agent_error: .*500"):
        client.run("one", "Break").result()
    with pytest.raises(SignalboxError, match="invalid_input"):
        client.run("one", {"role": "pirate", "content": "Hi"}).result()
    assert len(asked) == 1


def test_a_cancelled_run_hangs_up_on_the_model(client):
    run = client.run("one", "Hold on")
    assert is_holding.wait(30)
    run.cancel()
    assert was_hung_up_on.wait(30)
