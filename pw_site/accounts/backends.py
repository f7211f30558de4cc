from typing import Any

from axes.backends import AxesStandaloneBackend
from django.http import HttpRequest


class Lockout(AxesStandaloneBackend):
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> None:
        # A command or a shell has no request, and so no address to throttle.
        if request is not None:
            super().authenticate(request, **credentials)
