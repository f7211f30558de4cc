"""Every failure is one shape of JSON."""

import logging
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from ninja.errors import AuthenticationError, HttpError, ValidationError

from campaigns.engine.refusals import NeedsConfirmation, Refused
from campaigns.web.rate_limit import TooFast
from pw_site.api.shapes import Problem
from pw_site.errors import trouble_response
from pw_site.troubles import trouble_behind

log = logging.getLogger(__name__)


class Invalid(Exception):
    def __init__(self, fields: dict[str, list[str]]) -> None:
        self.fields = fields


def answers(shape: Any, *more_failures: int) -> dict[int, Any]:
    """An operation's responses, for the OpenAPI document."""
    return {200: shape, **dict.fromkeys(sorted((401, 404, 422, *more_failures)), Problem)}


def problem(status: int, error: str, message: str, **more: Any) -> JsonResponse:
    return JsonResponse(Problem(error=error, message=message, **more).model_dump(), status=status)


def _invalid(fields: dict[str, list[str]]) -> JsonResponse:
    summary = " ".join(f"{name}: {' '.join(messages)}" for name, messages in fields.items())
    return problem(422, "invalid", summary, fields=fields)


def _by_field(error: ValidationError) -> dict[str, list[str]]:
    fields: dict[str, list[str]] = {}
    for each in error.errors:
        # A place in the body starts with "body" and the argument's name.
        source, *place = each["loc"]
        if source == "body":
            place = place[1:]
        name = place[0] if place else source
        fields.setdefault(str(name), []).append(f"{each['msg']}.")
    return fields


def explain(request: HttpRequest, error: Any) -> HttpResponse:
    match error:
        case AuthenticationError():
            response = problem(401, "unauthorized", "Send a current token as “Authorization: Bearer pw_…”.")
            response["WWW-Authenticate"] = "Bearer"
            return response
        case PermissionDenied():
            return problem(403, "forbidden", str(error))
        case Http404():
            return problem(404, "not_found", "Nothing is here. It may have been removed or undone.")
        case NeedsConfirmation():
            return problem(
                409, "needs_confirmation", error.message, details=error.details, confirm=error.token
            )
        case TooFast():
            response = problem(429, "too_fast", error.message)
            response["Retry-After"] = error.seconds
            return response
        case Refused():
            fields = {error.field: [error.message]} if error.field else {}
            return problem(422, "refused", error.message, fields=fields)
        case Invalid():
            return _invalid(error.fields)
        case ValidationError():
            return _invalid(_by_field(error))
        case HttpError():
            return problem(400, "bad_request", "The body must be JSON, of at most 2.5 MB.")
    log.error("%s %s failed", request.method, request.path, exc_info=error)
    if trouble := trouble_behind(error):
        return trouble_response(request, trouble)
    return problem(
        500, "server_error", "Something broke. It is safe to try again with the same Idempotency-Key."
    )
