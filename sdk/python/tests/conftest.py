import json
import os
from contextlib import AsyncExitStack

import pytest
from support import TOKEN, Server

from signalbox import Agent, AsyncClient, Client, Tool, connect

GATE = """
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
export default {
  consumes: ["gate"],
  async handle({ payload }, { signal }) {
    while (!existsSync(payload.file)) await sleep(10, undefined, { signal });
    if (payload.fail) throw new Error("failed late");
    return "passed";
  },
};
"""

FILES = {
    "agents/echo.ts": 'export default { consumes: ["echo.*"], handle: (message) => message };',
    "agents/gate.ts": GATE,
    "tools/double.ts": "export default { run: ({ n }) => n * 2 };",
    "routes/all.yaml": "routes: [{ id: gate, topic: gate, to: gate, retry: 0 }]",
    "flows/greet.yaml": "workflow: greet\nsteps: [{ id: greet, payload: 'Hello, {{ input.name }}' }]",
    "flows/gated.yaml": "workflow: gated\nsteps: [{ id: first, next: hold }, { id: hold, target: gate }]",
    "flows/broken.yaml": "workflow: broken\nsteps: [{ id: stop, target: fail, with: { message: Out of stock } }]",
    "flows/ask.yaml": "workflow: ask\nsteps: [{ id: ask, target: human, with: { prompt: Send it } }]",
}


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("project"), FILES) as server:
        yield server


@pytest.fixture
def own_server(tmp_path_factory):
    """For a test that kills it."""
    with Server(tmp_path_factory.mktemp("project"), FILES) as server:
        yield server


@pytest.fixture
async def client(server):
    async with AsyncClient(server.url, TOKEN) as client:
        yield client


@pytest.fixture
def sync_client(server):
    with Client(server.url, TOKEN) as client:
        yield client


@pytest.fixture
def gate(tmp_path):
    """The agent `gate` holds a payload `{ file }` until that file is there, so no test races a clock."""
    return tmp_path / "open"


@pytest.fixture
async def online(server):
    """Connects agents and tools until the test ends."""
    async with AsyncExitStack() as stack:

        async def online(*offers, url=server.url):
            agents, tools = ([offer.name for offer in offers if isinstance(offer, kind)] for kind in (Agent, Tool))
            return await stack.enter_async_context(connect(*offers, url=url, key=server.key(agents, tools)))

        yield online


@pytest.fixture
def run_step(server, client):
    """Starts a flow of one step."""

    def run_step(target, input=..., *, retry=0, timeout="50s", **settings):
        name = f"flow_{os.urandom(4).hex()}"
        step = {"id": "only", "target": target, "retry": retry, "timeout": timeout, "with": settings}
        server.write(f"flows/{name}.yaml", json.dumps({"workflow": name, "steps": [step]}))
        return client.run(name, input)

    return run_step
