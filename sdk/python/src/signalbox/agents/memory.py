from collections import OrderedDict


class Memory:
    """Recent results by key. The oldest go first."""

    def __init__(self, most_results: int = 10_000, most_bytes: int = 64 * 1024 * 1024) -> None:
        self._most_results = most_results
        self._most_bytes = most_bytes
        self._results: OrderedDict[str, bytes] = OrderedDict()
        self._bytes = 0

    def recall(self, key: str) -> bytes | None:
        return self._results.get(key)

    def remember(self, key: str, result: bytes) -> None:
        self.forget(key)
        self._results[key] = result
        self._bytes += len(result)
        while len(self._results) > self._most_results or self._bytes > self._most_bytes:
            self.forget(next(iter(self._results)))

    def forget(self, key: str) -> None:
        self._bytes -= len(self._results.pop(key, b""))
