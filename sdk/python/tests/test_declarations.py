import socket
from typing import Annotated, Literal

import pytest
from pydantic import Field

from signalbox import AsyncContext, Context, Message, agent, connect, tool
from signalbox.agents.memory import Memory


def test_a_tools_schema_comes_from_its_signature():
    @tool
    def search(
        schema: Annotated[str, Field(description="Where to look")],
        work: Context,
        context: Literal["web", "news"] = "web",
        limit: int = 5,
    ):
        """Finds pages."""
        return schema, limit

    parameters = search.declaration["parameters"]
    assert (search.name, search.declaration["description"]) == ("search", "Finds pages.")
    assert list(parameters["properties"]) == ["schema", "context", "limit"]
    assert parameters["required"] == ["schema"]
    assert parameters["properties"]["schema"]["description"] == "Where to look"
    assert parameters["properties"]["context"]["enum"] == ["web", "news"]
    assert parameters["properties"]["limit"]["default"] == 5
    assert search("a", None) == ("a", 5)


def test_an_agents_schemas_come_from_its_types_unless_they_are_given():
    def total(message: Message[list[int]]) -> int: ...

    def plain(message: Message, context) -> None: ...

    def schemas(offer):
        return offer.declaration["input_schema"], offer.declaration["output_schema"]

    assert schemas(agent(total)) == ({"type": "array", "items": {"type": "integer"}}, {"type": "integer"})
    assert schemas(agent(total, input_schema={"type": "array"}, output_schema=None)) == ({"type": "array"}, None)
    assert schemas(agent(plain)) == (None, None)


def test_a_mistaken_declaration_is_refused_with_its_cause():
    def wrong_context(message, context: AsyncContext): ...

    def bare_payload(text: str): ...

    def no_json(connection: socket.socket): ...

    def yields(message):
        yield message

    for declare, cause in [
        (lambda: agent(wrong_context), "gets Context, not AsyncContext"),
        (lambda: agent(bare_payload), r"Message\[TYPE\]"),
        (lambda: agent(lambda: None), r"must take \(message\)"),
        (lambda: agent(lambda message: None, consume=["a"]), "no option consume"),
        (lambda: agent(yields), "not yield"),
        (lambda: tool(no_json), "JSON cannot hold"),
        (lambda: tool(lambda *words: None), "by name"),
        (lambda: connect(bare_payload), "decorated"),
    ]:
        with pytest.raises(TypeError, match=cause):
            declare()


def test_memory_drops_the_oldest_by_count_and_by_size():
    memory = Memory(most_results=2, most_bytes=10)
    for key in "abc":
        memory.remember(key, b"123")
    assert [memory.recall(key) for key in "abc"] == [None, b"123", b"123"]
    memory.remember("d", b"12345678")
    assert [memory.recall(key) for key in "bcd"] == [None, None, b"12345678"]
