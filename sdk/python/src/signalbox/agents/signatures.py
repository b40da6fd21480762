"""Schemas and arguments from a function's signature."""

import inspect
from collections.abc import Callable
from typing import Any, Literal, cast, get_type_hints

from pydantic import PydanticUserError, TypeAdapter

from ..records import Message
from .context import AsyncContext, Context

Function = Callable[..., Any]
Schema = dict[str, Any]


def is_async(function: Function) -> bool:
    return inspect.iscoroutinefunction(function)


def hints_of(function: Function) -> dict[str, Any]:
    hints = get_type_hints(function, include_extras=True)
    right, wrong = (AsyncContext, Context) if is_async(function) else (Context, AsyncContext)
    if wrong in hints.values():
        raise TypeError(f"{function.__name__} gets {right.__name__}, not {wrong.__name__}: `async def` decides which.")
    return hints


def schema_of(annotation: Any, mode: Literal["validation", "serialization"], what: str) -> Schema | None:
    try:
        return TypeAdapter(annotation).json_schema(mode=mode) or None
    except PydanticUserError as thrown:
        raise TypeError(f"{what} has a type that JSON cannot hold.") from thrown


class AgentSignature:
    """`(message)` or `(message, context)`. `Message[Order]` makes the payload an `Order`."""

    def __init__(self, function: Function) -> None:
        names = list(inspect.signature(function).parameters)
        if len(names) not in (1, 2):
            raise TypeError(f"The agent {function.__name__} must take (message) or (message, context).")
        hints = hints_of(function)
        message_type = hints.get(names[0], Any)
        if message_type is not Any and not (isinstance(message_type, type) and issubclass(message_type, Message)):
            raise TypeError(f"The agent {function.__name__} gets a Message. Name its payload's type as Message[TYPE].")
        self.message_type = cast("type[Message]", Message if message_type is Any else message_type)
        self.takes_context = len(names) == 2
        self._name = function.__name__
        self._returns = hints.get("return", Any)

    def input_schema(self) -> Schema | None:
        types = self.message_type.__pydantic_generic_metadata__["args"]
        return schema_of(types[0], "validation", f"The payload of {self._name}") if types else None

    def output_schema(self) -> Schema | None:
        # One that returns nothing may still reply through its context.
        if self._returns is type(None):
            return None
        return schema_of(self._returns, "serialization", f"The result of {self._name}")


class ToolSignature:
    """Each parameter is an argument, but for one that is typed as a context, or is named `context` and has no type."""

    def __init__(self, function: Function) -> None:
        hints = hints_of(function)
        self.context_name: str | None = None
        parameters = []
        for name, parameter in inspect.signature(function).parameters.items():
            if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.VAR_POSITIONAL):
                raise TypeError(f"The tool {function.__name__} gets its arguments by name, which {name} cannot take.")
            if hints.get(name) in (Context, AsyncContext) or (name == "context" and name not in hints):
                self.context_name = name
            elif parameter.kind == parameter.VAR_KEYWORD:
                parameters.append(parameter)
            else:
                parameters.append(parameter.replace(kind=parameter.KEYWORD_ONLY))

        # Pydantic checks a function's arguments by calling it, so it gets a stand-in that hands them back.
        def arguments(**checked: Any) -> dict[str, Any]:
            return checked

        arguments.__dict__["__signature__"] = inspect.Signature(parameters)
        arguments.__annotations__ = {each.name: hints.get(each.name, Any) for each in parameters}
        try:
            self.arguments: TypeAdapter[dict[str, Any]] = TypeAdapter(cast(Any, arguments))
            self.schema = self.arguments.json_schema()
        except PydanticUserError as thrown:
            raise TypeError(f"A parameter of {function.__name__} has a type that JSON cannot hold.") from thrown
