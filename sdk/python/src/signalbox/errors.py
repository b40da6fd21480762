class SignalboxError(Exception):
    """A refusal or a failure, with the server's code for it. `unreachable` means that no answer came."""

    def __init__(
        self,
        code: str,
        message: str,
        *,
        status: int | None = None,
        message_id: str | None = None,
        trace_id: str | None = None,
        dead_letter: str | None = None,
        step: str | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.status = status
        self.message_id = message_id
        self.trace_id = trace_id
        self.dead_letter = dead_letter
        self.step = step

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class AgentError(SignalboxError):
    """Fails a call and says how to go on: `permanent` forbids a retry, and `retry_after` delays it by seconds."""

    def __init__(
        self, message: str, *, code: str = "agent_error", permanent: bool = False, retry_after: float | None = None
    ) -> None:
        super().__init__(code, message)
        self.args = (message,)
        self.permanent = permanent
        self.retry_after = retry_after
