import asyncio
import json
import os
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx2

BIN = Path(__file__).parents[3] / "dist" / "signalbox.js"
TOKEN = "a-token-for-the-tests"


class Server:
    """A real `signalbox serve` on a project folder of its own."""

    def __init__(self, folder, files):
        self.folder = folder
        self.port = 0
        for name, text in files.items():
            self.write(name, text)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = ["node", BIN, "serve", "--json", "--port", str(self.port), "--project", self.folder]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env={**os.environ, "SIGNALBOX_TOKEN": TOKEN})
        self.url = json.loads(self.process.stdout.readline())["local"]
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def write(self, name, text):
        path, draft = self.folder / name, self.folder / "draft.tmp"
        path.parent.mkdir(exist_ok=True)
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)

    def api(self, path, body=None):
        method = "GET" if body is None else "POST"
        headers = {"authorization": f"Bearer {TOKEN}"}
        return httpx2.request(method, f"{self.url}/api/v1{path}", json=body, headers=headers).raise_for_status().json()

    def key(self, agents=(), tools=(), name=None):
        return self.api("/keys", {"name": name or f"key_{os.urandom(4).hex()}", "agents": agents, "tools": tools})[
            "key"
        ]

    def spans(self, trace_id):
        return {span["name"]: span for span in self.api(f"/traces/{trace_id}")["spans"]}


class Wire:
    """A relay in front of the server, whose connections can be cut while both ends live on."""

    def __init__(self, server):
        self._port = server.port
        self._writers = set()
        self._is_cut = False

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()
        await until(lambda: not self._writers)

    def cut(self):
        self._is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    def mend(self):
        self._is_cut = False

    async def _relay(self, near_reader, near_writer):
        self._writers.add(near_writer)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        if self._is_cut:
            near_writer.transport.abort()
        await asyncio.gather(pipe(near_reader, far_writer), pipe(far_reader, near_writer))
        self._writers.remove(near_writer)


async def pipe(reader, writer):
    with suppress(OSError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
            await writer.drain()
    writer.close()


async def until(holds):
    async with asyncio.timeout(30):
        while not holds():
            await asyncio.sleep(0.01)
