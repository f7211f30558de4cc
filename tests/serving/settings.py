"""The real settings, with a few views that show what Django was handed."""

from pw_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.serving.urls"
BODY_MEGABYTES = 4
SLOW_SECONDS = 0.02
WAITING_PLACES = {"write": 20, "read": 40, "refresh": 2}
