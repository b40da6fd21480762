"""The decorators, which turn a function into something that a process offers to the server."""

import functools
import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypedDict, Unpack, overload

from .._bridge import Parameters, Result
from .call import Frame
from .context import CommonContext
from .signatures import AgentSignature, Schema, ToolSignature


class Options(TypedDict, total=False):
    name: str
    description: str
    version: str
    concurrency: int


class AgentOptions(Options, total=False):
    actions: Sequence[str]
    consumes: Sequence[str]
    input_schema: Schema | None
    output_schema: Schema | None


class ToolOptions(Options, total=False):
    tags: Sequence[str]
    approval: bool


class Offer(ABC, Generic[Parameters, Result]):
    """It can still be called as the function that it was."""

    def __init__(self, function: Callable[Parameters, Result], options: Options, known: frozenset[str]) -> None:
        # The server ignores fields that it does not know, so a slip of the pen would go unnoticed.
        if unknown := sorted(options.keys() - known):
            raise TypeError(f"There is no option {unknown[0]}. There are {', '.join(sorted(known))}.")
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError(f"{function.__name__} must return its result, not yield it.")
        functools.update_wrapper(self, function, updated=())
        self.function = function
        self.name = options.get("name", function.__name__)
        self.declaration: Frame = {"name": self.name, "description": inspect.getdoc(function), **options}

    def __call__(self, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        return self.function(*args, **kwargs)

    @abstractmethod
    def bind(self, frame: Frame, context: CommonContext) -> Callable[[], Any]:
        """The function with this call's arguments. Raises a `ValidationError` if they do not fit."""


class Agent(Offer[Parameters, Result]):
    def __init__(self, function: Callable[Parameters, Result], options: AgentOptions) -> None:
        super().__init__(function, options, AgentOptions.__optional_keys__)
        self._signature = AgentSignature(function)
        if "input_schema" not in options:
            self.declaration["input_schema"] = self._signature.input_schema()
        if "output_schema" not in options:
            self.declaration["output_schema"] = self._signature.output_schema()

    def bind(self, frame: Frame, context: CommonContext) -> Callable[[], Any]:
        message = self._signature.message_type.model_validate(frame["message"])
        return functools.partial(self.function, *([message, context] if self._signature.takes_context else [message]))


class Tool(Offer[Parameters, Result]):
    def __init__(self, function: Callable[Parameters, Result], options: ToolOptions) -> None:
        super().__init__(function, options, ToolOptions.__optional_keys__)
        self._signature = ToolSignature(function)
        self.declaration["parameters"] = self._signature.schema

    def bind(self, frame: Frame, context: CommonContext) -> Callable[[], Any]:
        arguments = self._signature.arguments.validate_python(frame["arguments"])
        if name := self._signature.context_name:
            arguments[name] = context
        return functools.partial(self.function, **arguments)


@overload
def agent(function: Callable[Parameters, Result], /, **options: Unpack[AgentOptions]) -> Agent[Parameters, Result]: ...
@overload
def agent(**options: Unpack[AgentOptions]) -> Callable[[Callable[Parameters, Result]], Agent[Parameters, Result]]: ...
def agent(function: Callable[..., Any] | None = None, /, **options: Unpack[AgentOptions]) -> Any:
    """Makes an agent of `(message, context)`. Its name, docstring and types stand in for options that are left out."""
    return functools.partial(Agent, options=options) if function is None else Agent(function, options)


@overload
def tool(function: Callable[Parameters, Result], /, **options: Unpack[ToolOptions]) -> Tool[Parameters, Result]: ...
@overload
def tool(**options: Unpack[ToolOptions]) -> Callable[[Callable[Parameters, Result]], Tool[Parameters, Result]]: ...
def tool(function: Callable[..., Any] | None = None, /, **options: Unpack[ToolOptions]) -> Any:
    """Makes a tool of a function. Its parameters' schema comes from the signature."""
    return functools.partial(Tool, options=options) if function is None else Tool(function, options)
