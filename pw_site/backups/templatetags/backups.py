from typing import Any

from django import template

from pw_site.backups import folder

register = template.Library()


@register.inclusion_tag("admin/_backups.html")
def backup_status() -> dict[str, Any]:
    return {"latest": next(iter(folder.kept()), None), "failure": folder.failure()}
