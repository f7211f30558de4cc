"""Tells a site that somebody has used from one that has only been started."""

from catalogue.shipped import is_as_shipped
from pw_site.backups.schema import Schema

_RULES = "catalogue_ruleentry"
_FILLED_BY_STARTING = {
    "auth_group",
    "auth_group_permissions",
    "auth_permission",
    "background_claim",
    "django_content_type",
    "django_session",
    "upgrades_rulechange",
}


def has_data(schema: Schema) -> bool:
    for name, model in schema.tables.items():
        rows = model._base_manager.all()
        if name == _RULES:
            if not all(is_as_shipped(row) for row in rows.values()):
                return True
        elif name not in _FILLED_BY_STARTING and rows.exists():
            return True
    return False
