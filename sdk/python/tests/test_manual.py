"""Runs the Python that the manual shows."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import TOKEN, Server

ROOT = Path(__file__).parents[3]
PAGES = [*sorted((ROOT / "docs").glob("*.md")), ROOT / "README.md", ROOT / "sdk/python/README.md"]
# A block more or less fails here, until a test below runs it.
SHOUT, QUOTER, CLIENT = (
    block for page in PAGES for block in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)
)


@pytest.fixture
def shop(tmp_path):
    with Server(
        tmp_path, {"flows/desk.yaml": "workflow: support_desk\nsteps: [{ id: a, payload: On its way }]"}
    ) as shop:
        yield shop


async def test_the_manuals_agents_answer_its_client(shop):
    env = {**os.environ, "SIGNALBOX_URL": shop.url, "SIGNALBOX_TOKEN": TOKEN}
    env["SIGNALBOX_KEY"] = shop.key(["shout", "quoter"], ["stock"])
    agents = [subprocess.Popen([sys.executable, "-c", block], env=env) for block in (SHOUT, QUOTER)]
    try:
        async with asyncio.timeout(30):
            while len(shop.api("/agents")["items"]) < len(agents):
                await asyncio.sleep(0.05)

        def reply_to(topic, payload):
            return shop.api("/messages", {"topic": topic, "payload": payload, "wait": True})["payload"]

        assert reply_to("text.shout", {"text": "tea"}) == "TEA"
        assert reply_to("order.quote", {"item": "tea"}) == {"in_stock": True}
        printed = subprocess.check_output([sys.executable, "-c", CLIENT], env=env, text=True).splitlines()
        assert (printed[0], printed[-1]) == ("{'item': 'tea', 'count': 20}", "On its way")
    finally:
        for agent in agents:
            agent.kill()
            agent.wait()
