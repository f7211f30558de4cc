"""The link that makes a new site's admin. It works until there is one."""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from pw_site.accounts.models import User


def _token() -> str:
    return salted_hmac("first-admin", "setup", algorithm="sha256").hexdigest()[:32]


def _needs_admin() -> bool:
    return not User.objects.filter(is_superuser=True).exists()


def setup_path() -> str:
    return reverse("setup", args=[_token()]) if _needs_admin() else ""


def opens_setup(token: str) -> bool:
    return constant_time_compare(token, _token()) and _needs_admin()
