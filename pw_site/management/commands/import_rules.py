from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from catalogue.curation import store_rules
from catalogue.queries import preview_pack, site_book
from catalogue.rules import packs
from pw_site.startup import prepare_database


class Command(BaseCommand):
    help = "Add a rule pack to the site's catalogue: all of it, or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a YAML or JSON rule pack")
        parser.add_argument("--dry-run", action="store_true", help="only list the changes")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with options["file"].open("rb") as file:
                rules = packs.read_pack(file.read(packs.MOST_BYTES + 1))
        except OSError as error:
            raise CommandError(f"Cannot read {options['file']}: {error.strerror}.") from error
        except packs.BadPack as error:
            raise CommandError(str(error)) from None
        prepare_database()
        book = site_book()
        if problems := packs.missing_references(rules, book):
            raise CommandError("\n".join(problems))
        preview = preview_pack(rules, book)
        for rule in preview.added:
            self.stdout.write(f"New: {rule.name} ({rule.key})")
        for rule, differences in preview.changed:
            self.stdout.write(f"Changed: {rule.name} ({', '.join(part for part, _, _ in differences)})")
        self.stdout.write(f"Unchanged: {preview.unchanged}")
        if not options["dry_run"]:
            store_rules(preview.rules)
