"""The real settings, for a server whose tests log in often. A real password hash takes 0.3 s."""

from pw_site.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
