from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest

from campaigns.web.responses import is_fragment, problem


class LoginRequired(LoginRequiredMiddleware):
    """Every view needs a login unless it says otherwise."""

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        if is_fragment(request):
            # Leaving the page would lose what the user has typed.
            return problem(request, 401, "You are logged out", "Log in again, then repeat that here.")
        return super().handle_no_permission(request, view_func)
