from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from pw_site.accounts import resets
from pw_site.accounts.models import User, names_like
from pw_site.startup import reach_database


class Command(BaseCommand):
    help = "Print a one-time link with which a user chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user", help="the name that the user logs in with")

    def handle(self, *args: Any, **options: Any) -> None:
        reach_database()
        names = names_like(options["user"])
        # Where two names differ only in case, it must be typed exactly.
        name = names[0] if len(names) == 1 else options["user"]
        user = User.objects.filter(username=name).first()
        if user is None:
            raise CommandError(f"No account is called {options['user']!r}.")
        if not user.is_active:
            raise CommandError(f"{user.username} is deactivated. Make the account active in the admin first.")
        link = resets.link_for(user)
        self.stdout.write(link)
        where = " Put the site's address in front of it." if link.startswith("/") else ""
        self.stderr.write(f"It works once, within {resets.HOURS} hours.{where}", self.style.SUCCESS)
