from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@login_not_required
@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        executor = MigrationExecutor(connection)
        fault = "migrations pending" if executor.migration_plan(executor.loader.graph.leaf_nodes()) else ""
    except Error:
        fault = "database unreachable"
    return HttpResponse(fault or "ok", status=503 if fault else 200, content_type="text/plain")
