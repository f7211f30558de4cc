"""Links that reset a password. Each works once, and ends when its owner logs in or a day passes."""

import logging

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse

from pw_site.accounts.models import User, names_like
from pw_site.accounts.throttles import RESETS_SENT

log = logging.getLogger(__name__)
HOURS = settings.PASSWORD_RESET_TIMEOUT // 3600


def link_for(user: User) -> str:
    """Only a path if the site does not know its address: the Host header is the sender's to choose."""
    path = reverse("reset_password", args=[user.pk, default_token_generator.make_token(user)])
    return f"{settings.SITE_URL or settings.LAN_URL}{path}"


def owner_of(number: int, token: str) -> User | None:
    user = User.objects.filter(pk=number, is_active=True).first()
    return user if default_token_generator.check_token(user, token) else None


def mail_links(name_or_address: str) -> None:
    named = Q(username__in=names_like(name_or_address)) | Q(email__iexact=name_or_address)
    for user in User.objects.filter(named, is_active=True).exclude(email=""):
        if not user.has_usable_password() or RESETS_SENT.is_spent(user.pk):
            continue
        RESETS_SENT.strike(user.pk)
        context = {"name": user.username, "link": link_for(user), "hours": HOURS}
        text = render_to_string("accounts/reset_mail.txt", context)
        try:
            send_mail("Reset your Frontier Kingdoms password", text, None, [user.email])
        except (OSError, ValueError) as error:
            # The page must not tell whether the account exists.
            log.error("A reset link could not be mailed. Check PW_MAIL_URL: %s", error)
