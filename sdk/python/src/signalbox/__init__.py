"""Agents, tools and a client for a Signalbox server."""

from .agents.context import AsyncContext, Context
from .agents.link import Link, connect
from .agents.offers import Agent, Tool, agent, tool
from .agents.serve import serve
from .client.async_client import AsyncClient
from .client.run import AsyncRun
from .client.subscription import AsyncSubscription
from .client.sync_client import Client, Run, Subscription
from .errors import AgentError, SignalboxError
from .records import Approval, Event, Message, Passage, Receipt, Report

__all__ = [
    "Agent",
    "AgentError",
    "Approval",
    "AsyncClient",
    "AsyncContext",
    "AsyncRun",
    "AsyncSubscription",
    "Client",
    "Context",
    "Event",
    "Link",
    "Message",
    "Passage",
    "Receipt",
    "Report",
    "Run",
    "SignalboxError",
    "Subscription",
    "Tool",
    "agent",
    "connect",
    "serve",
    "tool",
]
