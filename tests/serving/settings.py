"""The real settings, with a few views that show what Django was handed."""

from pw_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.serving.urls"
BODY_MEGABYTES = 4
