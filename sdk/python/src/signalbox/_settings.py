import os
from urllib.parse import urlsplit

DEFAULT_URL = "http://127.0.0.1:4400"


def server_url(url: str | None) -> str:
    """The server's address without its query, since the one that `serve` prints has the token there."""
    parts = urlsplit((url or os.environ.get("SIGNALBOX_URL") or DEFAULT_URL).strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"The server's address must begin with http:// or https://, as in {DEFAULT_URL}.")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def credential(value: str | None, name: str) -> str:
    variable = f"SIGNALBOX_{name.upper()}"
    found = (value or os.environ.get(variable, "")).strip()
    if not found:
        raise ValueError(f"There is no {name}. Pass `{name}`, or set {variable}.")
    # Left to the HTTP library, this would be refused with the secret in the message.
    if not (found.isascii() and found.isprintable()):
        raise ValueError(f"The {name} has a line break or a character that is not ASCII.")
    return found
