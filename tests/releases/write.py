"""`python -m tests.releases.write` writes the samples of the release that pyproject.toml names."""

import os
import sys
import tomllib
from pathlib import Path

import django

from tests.releases.samples import KINDS, sample


def main():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    paths = {kind: sample(kind, project["version"]) for kind in KINDS}
    for path in paths.values():
        if path.exists():
            sys.exit(f"{path} is there already, and a sample is never replaced. Raise the version first.")

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()

    from django.test.utils import setup_test_environment

    from pw_site.backups.dump import back_up
    from pw_site.startup import prepare_database
    from tests.releases.campaign import downloads, play_the_sample

    setup_test_environment()
    prepare_database()
    gm = play_the_sample()
    back_up(paths["backup"])
    for kind, content in downloads(gm).items():
        paths[kind].parent.mkdir(exist_ok=True)
        paths[kind].write_bytes(content)
    for path in paths.values():
        print(f"Wrote {path}, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
