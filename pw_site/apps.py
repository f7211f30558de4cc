from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    """Stands in INSTALLED_APPS for Django's admin."""

    default_site = "pw_site.admin_site.AdminSite"
    # Django would otherwise take it for the configuration of `pw_site` itself.
    default = False
