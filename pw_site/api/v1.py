from django.http import Http404
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, AuthorizationError, HttpError, ValidationError

from pw_site.api import playing, reading
from pw_site.api.errors import explain
from pw_site.api.guard import PersonalToken
from pw_site.api.world import reading as world

DESCRIPTION = """For bots and stream overlays. Make a personal token under API tokens, and send it with each \
request as `Authorization: Bearer pw_…`. It acts as you, under the same rules as the pages.

Things are named by their `ref`. A campaign that you are not in, and a secret that you may not see, \
answer 404.

A move that the rules refuse answers 422. One that asks a question first answers 409: \
send it again with the answer's `confirm` in `confirmed`."""


api = NinjaAPI(
    title="Frontier Kingdoms API",
    version="1",
    description=DESCRIPTION,
    urls_namespace="api",
    auth=PersonalToken(),
    # The bundled page needs inline scripts.
    docs_url=None,
)
api.add_router("", reading.router)
api.add_router("", world.router)
api.add_router("", playing.router)
for kind in (Exception, Http404, HttpError, ValidationError, AuthenticationError, AuthorizationError):
    api.add_exception_handler(kind, explain)
