from typing import Any

from pydantic_core import to_json


def encode(value: object) -> bytes:
    """Also takes dataclasses, Pydantic models, dates and sets. JSON has no NaN, so that becomes null."""
    return to_json(value, inf_nan_mode="null", by_alias=True)


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def encodable(text: str, most: int) -> str:
    """Cut, and without lone surrogates, which Python puts in place of a file name's bad bytes."""
    return text[:most].encode(errors="replace").decode()
