import secrets
from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from campaigns.models import Campaign
from campaigns.moves.members import DEMO_SLUG
from pw_site.accounts.models import User, names_like
from pw_site.demo.story import play_campaign
from pw_site.demo.table import ACCOUNTS, DemoTable
from pw_site.startup import prepare_database

MOST_GAME_SESSIONS = 2000


class Command(BaseCommand):
    help = "Play a campaign at /c/demo/. If it is there already, only give its accounts a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--password", help="for all of its accounts (random)")
        parser.add_argument("--game-sessions", type=int, default=3, help="how many to play (3)")
        parser.add_argument("--seed", type=int, default=1, help="for its dice and choices (1)")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 1 <= options["game_sessions"] <= MOST_GAME_SESSIONS:
            raise CommandError(f"--game-sessions is from 1 to {MOST_GAME_SESSIONS}.")
        prepare_database()
        password = options["password"] or secrets.token_hex(6)
        with transaction.atomic():
            users = self._accounts(make_password(password))
            exists = Campaign.objects.filter(slug=DEMO_SLUG).exists()
            table = None if exists else DemoTable(users, options["seed"])
        if table:
            self._play(table, options["game_sessions"])
        self.stdout.write(f"The demo is at /c/{DEMO_SLUG}/. Log in as any of: {', '.join(ACCOUNTS)}")
        self.stdout.write(f"Password: {password}")

    def _play(self, table: DemoTable, game_sessions: int) -> None:
        # Move by move: one long transaction would stop a running SQLite site, and grows slow on Postgres.
        try:
            play_campaign(table, game_sessions)
        except BaseException:
            table.campaign.delete()
            raise

    def _accounts(self, hashed: str) -> dict[str, User]:
        namesakes = User.objects.filter(username__in=names_like(*ACCOUNTS))
        real = namesakes.exclude(is_demo=True, is_staff=False, is_superuser=False).first()
        if real:
            raise CommandError(
                f"The demo needs the name {real.username!r}, which belongs to a real account. "
                "Run it with another PW_DATA_DIR."
            )
        defaults = {"password": hashed, "is_demo": True}
        return {name: User.objects.update_or_create(username=name, defaults=defaults)[0] for name in ACCOUNTS}
