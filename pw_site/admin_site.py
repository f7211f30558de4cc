from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from pw_site.backups import folder


class AdminSite(admin.AdminSite):
    site_header = "Frontier Kingdoms admin"
    site_title = "Frontier Kingdoms admin"
    index_title = "Rules and accounts"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context = super().each_context(request)
        # Curators open the admin too, and the backups are not theirs to see.
        if request.user.is_superuser:
            context["backup_status"] = folder.Status()
        return context
