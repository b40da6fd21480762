import pytest
from support import TOKEN, Server

from signalbox import AsyncClient, Client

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
