"""The ways in which a move stops. Each leaves everything as it was."""

import hashlib
from collections.abc import Sequence


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()[:24]


class Refused(Exception):
    """The move cannot be made. `field` names the input at fault, if one is."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class NeedsConfirmation(Exception):
    """The move goes through if it is sent again with this token."""

    def __init__(self, message: str, details: Sequence[str], button: str, about: object = "") -> None:
        super().__init__(message)
        self.message = message
        self.details = details
        self.button = button
        self.token = digest(message, about, *details)
