"""The site's own settings and middleware, with the two baseline views added."""

from pw_site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.baselines"
MOVES_PER_MINUTE = 1_000_000
