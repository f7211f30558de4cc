from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from pw_site.backups.format import BackupError, header_of, verify
from pw_site.backups.restore import restore
from pw_site.startup import reach_database


class Command(BaseCommand):
    help = "Make the site what it was in a backup. The server may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` or `serve` wrote")
        parser.add_argument(
            "--overwrite", action="store_true", help="replace the site's data, after backing it up"
        )
        parser.add_argument("--check", action="store_true", help="only check that the file is whole")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        try:
            made = f"{header_of(path).made_at:%Y-%m-%d %H:%M %Z}"
            if options["check"]:
                verify(path)
                self.stdout.write(f"{path} is a whole backup, made {made}.")
                return
            reach_database()
            safety = restore(path, options["overwrite"])
        except BackupError as error:
            raise CommandError(f"{error} Nothing was changed.") from error
        self.stdout.write(f"The site is as it was at {made}.")
        if safety:
            self.stdout.write(f"What it held until now is in {safety}")
