from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.urls import reverse

from campaigns.models import Campaign
from pw_site.accounts.models import User, names_like
from pw_site.archives import limits
from pw_site.archives.importing import import_campaign
from pw_site.archives.queries import left_out
from pw_site.archives.reading import read_archive
from pw_site.startup import prepare_database


class Command(BaseCommand):
    help = "Make a new campaign from an archive: all of it, or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a zip that export_campaign or the Export button made")
        parser.add_argument("--gm", required=True, metavar="USER", help="the account that becomes its GM")
        parser.add_argument("--slug", default="", help="its address, /c/SLUG/ (made from its name)")
        parser.add_argument("--large", action="store_true", help="ten times the limits, for a file you trust")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        slug = options["slug"]
        try:
            Campaign._meta.get_field("slug").run_validators(slug)
        except ValidationError:
            raise CommandError("A slug is up to 60 letters, digits, hyphens and underscores.") from None
        try:
            with path.open("rb") as file:
                archive = read_archive(file, limits.CAMPAIGN.times(10 if options["large"] else 1))
            prepare_database()
            gm = import_campaign(archive, _account(options["gm"]), slug)
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
        except limits.BadFile as error:
            raise CommandError(str(error)) from None
        self.stdout.write(
            f"{gm.campaign.name} is at {gm.campaign.get_absolute_url()}, with {gm.name} as its GM."
        )
        self.stdout.write(
            f"Give its princesses to their players at {reverse('give_out', args=[gm.campaign.slug])}"
        )
        if note := left_out(gm):
            self.stdout.write(note)


def _account(name: str) -> User:
    alike = User.objects.filter(username__in=names_like(name))
    if user := alike.filter(username=name).first() or alike.first():
        return user
    raise CommandError(
        f"There is no account called {name!r}. Make it first, on the site or with createsuperuser."
    )
