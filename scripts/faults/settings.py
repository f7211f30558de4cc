"""The real settings, for a server on trial."""

import os

from pw_site.settings import *  # noqa: F403
from pw_site.settings import INSTALLED_APPS

DISCORD_ORIGIN = os.environ["FAULTS_DISCORD_MOCK"]
DISCORD_TIMEOUT, DISCORD_LEASE = 3, 8
MOVES_PER_MINUTE = 1_000_000
if os.environ.get("FAULTS_SABOTAGE"):
    INSTALLED_APPS = [*INSTALLED_APPS, "scripts.faults.sabotage.Saboteur"]
