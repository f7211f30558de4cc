from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from pw_site.backups import folder


@require_safe
@never_cache
def backups(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied("Only the site's admin can see its backups.")
    context = {
        "title": "Backups",
        "kept": folder.kept(),
        "failure": folder.failure(),
        "location": folder.location(),
        "daily": settings.DAILY_BACKUPS,
        "safety": folder.SAFETY_BACKUPS,
    }
    return render(request, "admin/backups.html", admin.site.each_context(request) | context)
