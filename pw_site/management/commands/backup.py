from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.template.defaultfilters import filesizeformat

from pw_site.backups.dump import back_up
from pw_site.backups.format import BackupError, header_of
from pw_site.startup import reach_database


class Command(BaseCommand):
    help = "Write the whole site to one file. Play can go on meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as site.jsonl.gz; an earlier backup is replaced")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        if not _may_replace(path):
            raise CommandError(f"{path} is there already and is not a backup. Choose another name.")
        reach_database()
        try:
            back_up(path.resolve())
        except BackupError as error:
            raise CommandError(error) from error
        self.stdout.write(f"Backed up to {path} ({filesizeformat(path.stat().st_size)}).")


def _may_replace(path: Path) -> bool:
    """Only an empty file or an earlier backup may be written over."""
    try:
        if not path.exists():
            return True
        if not path.is_file():
            return False
        if path.stat().st_size:
            header_of(path)
        return True
    except BackupError:
        return False
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
