"""What the server sends. Fields that a later server adds are kept as attributes."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, Literal

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypeVar

Payload = TypeVar("Payload", default=Any)
Role = Literal["user", "assistant", "system"]


class Record(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True)


class Message(Record, Generic[Payload]):
    """`sender` is the message's `from`, which Python reserves."""

    id: str
    trace_id: str
    span_id: str
    sender: str = Field(alias="from")
    role: Role
    topic: str | None
    action: str | None
    payload: Payload
    metadata: dict[str, Any]
    correlation_id: str | None
    reply_to: str | None
    priority: int
    hops: int
    version: int
    created_at: datetime


class Receipt(Record):
    """The message is stored."""

    id: str
    trace_id: str


class Passage(Record):
    """`source` is its document: a file's path, or a row's id."""

    id: str
    content: str
    source: str
    collection: str
    title: str | None = None
    heading: str | None = None
    page: int | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class Failure(Record):
    code: str
    message: str
    step: str | None = None


class StepReport(Record):
    status: str
    runs: int
    attempts: int


class Report(Record):
    run_id: str
    trace_id: str
    flow: str
    status: Literal["running", "waiting", "succeeded", "failed", "cancelled"]
    output: Any
    error: Failure | None
    duration_ms: float
    steps: dict[str, StepReport]


class Approval(Record):
    id: str
    run_id: str
    step: str
    prompt: str | None = None
    payload: Any = None


@dataclass(frozen=True, slots=True)
class Event:
    """An event of a run's journal, `tokens` as a model writes, or the closing `report`."""

    type: str
    data: Any
