from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaigns.models import Campaign
from pw_site.archives.exporting import export_campaign
from pw_site.startup import prepare_database


class Command(BaseCommand):
    help = "Write one campaign, secrets included, as an archive that any site can import."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="as in its address, /c/SLUG/")
        parser.add_argument("file", type=Path, help="the zip to write")

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        slug = options["slug"]
        path = Path(options["file"])
        campaign = Campaign._base_manager.filter(slug=slug).first()
        if campaign is None:
            raise CommandError(f"There is no campaign at /c/{slug}/.")
        try:
            # Renamed into place, so that a failure never spoils an earlier archive.
            with TemporaryDirectory(dir=path.parent) as folder:
                draft = Path(folder, "archive.zip")
                draft.touch(0o600)
                with draft.open("wb") as file:
                    export_campaign(campaign, file)
                draft.replace(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"{campaign.name} is in {path}.")
