"""An AgentScope agent as the step `assistant`. See the SDK's README for how to run it."""

import json
import os
from typing import Any

from agentscope.agent import Agent, ReActConfig
from agentscope.credential import OpenAICredential
from agentscope.message import Msg
from agentscope.model import OpenAIChatModel
from pydantic import SecretStr, ValidationError

from signalbox import AgentError, AsyncContext, Message, agent, serve

model = OpenAIChatModel(
    OpenAICredential(api_key=SecretStr(os.environ["OPENAI_API_KEY"]), base_url=os.environ.get("OPENAI_BASE_URL")),
    model=os.environ["OPENAI_MODEL"],
    # The step's `retry` does this, and shows each attempt.
    max_retries=0,
    client_kwargs={"max_retries": 0},
)


def to_msg(message: Message) -> Msg:
    """A payload with `content` is a Msg, whose missing fields the envelope fills. Any other is the content."""
    payload = message.payload
    if not (isinstance(payload, dict) and "content" in payload):
        payload = {"content": payload if isinstance(payload, str) else json.dumps(payload, ensure_ascii=False)}
    content = payload["content"]
    fields = {
        "name": payload.get("name", message.sender),
        "role": payload.get("role", message.role),
        "content": [{"type": "text", "text": content}] if isinstance(content, str) else content,
        "metadata": payload.get("metadata", {}),
    }
    try:
        msg = Msg.model_validate(fields)
    except ValidationError as thrown:
        raise AgentError(f"The payload is no Msg: {thrown}", code="invalid_input", permanent=True) from None
    # An Agent refuses system messages, and another agent's thoughts and tool calls.
    if msg.role == "system":
        raise AgentError("A system prompt goes in the step's `with`.", code="invalid_input", permanent=True)
    msg.content = [block for block in msg.content if block.type in ("text", "data")]
    msg.metadata = message.metadata | msg.metadata
    return msg


def from_msg(msg: Msg, context: AsyncContext) -> dict[str, Any]:
    """The payload is a Msg that the next AgentScope step can take, with `text` for every other step."""
    payload = msg.model_dump(mode="json", include={"name", "role", "content", "metadata"})
    return context.reply(payload | {"text": msg.get_text_content()}, role=msg.role, metadata=payload["metadata"])


@agent(actions=["chat"], consumes=["assistant.ask"])
async def assistant(message: Message, context: AsyncContext) -> dict[str, Any]:
    """Answers with an AgentScope agent."""
    # An Agent remembers its conversation, so calls that shared one would read each other's messages.
    inner = Agent(
        name=context.settings.get("name", "Friday"),
        system_prompt=context.settings.get("system", "You are a helpful assistant."),
        model=model,
        # Otherwise it swallows a cancellation, and answers that it was interrupted.
        react_config=ReActConfig(interruption_raise_cancelled_error=True),
    )
    msg = await inner.reply(to_msg(message))
    if msg.finished_reason != "completed":
        raise AgentError(msg.error.message if msg.error else f"{msg.name} did not finish: {msg.get_text_content()}")
    if msg.usage:
        context.log("Tokens:", msg.usage.input_tokens, "in,", msg.usage.output_tokens, "out")
    return from_msg(msg, context)


if __name__ == "__main__":
    serve(assistant)
