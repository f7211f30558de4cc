"""`python -m tests.backups.sample` writes this release's sample backup. Keep those of released ones."""

import os
import tomllib
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_RELEASE = tomllib.loads((_HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
SAMPLE = _HERE / "samples" / f"{_RELEASE}.jsonl.gz"


def main():
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()

    from campaigns.models import Role
    from campaigns.moves.clocks import start_clock, tick_clock
    from pw_site.backups.dump import back_up
    from pw_site.startup import prepare_database
    from tests.factories import KingdomFactory, MemberFactory, PrincessFactory
    from tests.table import play

    prepare_database()
    gm = MemberFactory(role=Role.GM, user__username="gm")
    player = MemberFactory(campaign=gm.campaign)
    PrincessFactory(kingdom=KingdomFactory(campaign=gm.campaign), holder=player, name="Zoë 🌸")
    play(gm, start_clock, "Alarm", 6)
    play(gm, tick_clock, gm.campaign.clock_set.get(name="Alarm"), 3)
    back_up(SAMPLE)
    print(f"Wrote {SAMPLE}")


if __name__ == "__main__":
    main()
