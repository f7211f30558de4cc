import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from django.http.request import split_domain_port

from pw_site import container, environment, tuning

# Here, since nothing else runs early enough in both `serve` and its workers.
tuning.share_one_heap()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files and fixtures inside the package.
ASSET_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
RULE_FIXTURE_DIR = ASSET_DIR / "fixtures"

DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
if "postgresql" in DATABASES["default"]["ENGINE"]:
    # A router may drop an idle connection and tell neither end. Probes keep it from looking idle, and find a
    # dead one in 25 seconds. Parameters in DATABASE_URL come first.
    DATABASES["default"]["OPTIONS"] = {
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 25_000,
        **DATABASES["default"]["OPTIONS"],
    }
else:
    # Each thread has a cache of its own, which any other's write empties. This halves it, to 1 MB.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA cache_size=-1000"
DAILY_BACKUPS = environment.daily_backups()
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DEBUG = os.environ.get("PW_DEBUG") == "1"

SITE_URL = environment.site_url()
# `serve` sets this for its workers when it listens beyond this machine.
LAN_URL = os.environ.get("PW_LAN_URL", "")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(SITE_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
elif LAN_URL or container.is_inside():
    # A phone may know this machine by any address or name. Setting PW_SITE_URL narrows it to one.
    ALLOWED_HOSTS.append("*")
if SITE_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = True
    CSRF_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    # Browsers' preload lists ask for a year, so a month commits the host to nothing lasting.
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_PRELOAD = True
CSRF_FAILURE_VIEW = "pw_site.errors.csrf_failure"
# Over plain HTTP a browser ignores this header, and logs an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SITE_URL.startswith("https:") else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

INSTALLED_APPS = [
    "pw_site",
    "pw_site.accounts",
    "pw_site.api",
    "pw_site.archives",
    "pw_site.background",
    "pw_site.backups",
    "pw_site.discord",
    "pw_site.reminders",
    "pw_site.upgrades",
    "side_games.realm",
    "side_games.facets",
    "side_games.tags",
    "side_games.tarot",
    "play",
    "princesses",
    "factions",
    "kingdoms",
    "catalogue",
    "campaigns",
    "pw_site.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "csp.middleware.CSPMiddleware",
    "pw_site.tunnels.OwnWindow",
    "pw_site.middleware.ProxyHeaders",
    "pw_site.middleware.StorableText",
    "pw_site.middleware.ReleaseHeader",
    "pw_site.health.HealthCheck",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "pw_site.accounts.middleware.LoginRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "pw_site.urls"
WSGI_APPLICATION = "pw_site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["campaigns.templatetags.pages", "campaigns.templatetags.pieces"],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "login"
# Groups meet every few weeks, and a player with no e-mail needs the admin to reset a password.
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60
SESSION_ENGINE = "pw_site.accounts.sessions"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

AUTHENTICATION_BACKENDS = ["pw_site.accounts.backends.Lockout", "django.contrib.auth.backends.ModelBackend"]
# The pair: a table shares one address, and anyone can type another's name.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_CLIENT_IP_CALLABLE = "pw_site.accounts.throttles.address_of"
AXES_LOCKOUT_CALLABLE = "pw_site.accounts.throttles.locked_out"

# For each member, in each server process.
MOVES_PER_MINUTE = 240
# Requests that may wait for a thread, in each process, and for how long. The rest get a 503. After a restart
# every open page reconnects at once, so refreshes have the most room.
WAITING_PLACES = {"write": 200, "read": 500, "refresh": 2500}
WAITING_SECONDS = 15
# A request that has run for this long no longer keeps others waiting.
SLOW_SECONDS = 0.5
BODY_MEGABYTES = 12
# For logged-in users, by the URL's name.
LARGER_BODY_MEGABYTES = {
    "import_campaign": 201,
    "import_notes": 201,
    # A megabyte over a picture's own limit, for the rest of its form.
    "add_journal_picture": 31,
    "upload_portrait": 31,
    "new_map": 31,
    "replace_map_picture": 31,
}

_mail = environment.mail(SITE_URL)
SENDS_MAIL = _mail is not None
if _mail is not None:
    EMAIL_HOST = _mail.host
    EMAIL_PORT = _mail.port
    EMAIL_HOST_USER = _mail.user
    EMAIL_HOST_PASSWORD = _mail.password
    EMAIL_USE_TLS = _mail.scheme == "smtp+tls"
    EMAIL_USE_SSL = _mail.scheme == "smtp+ssl"
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = _mail.sender

# Where webhook posts go. Only a settings module can change it, to aim a trial at a mock.
DISCORD_ORIGIN = "https://discord.com"
# In seconds. Half a lease must outlast a post.
DISCORD_TIMEOUT = 10
DISCORD_LEASE = 30

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
# `serve` empties this folder, so its name must not be one that the host may have used.
STATIC_ROOT = DATA_DIR / "pw-site-static"
STATICFILES_DIRS = [ASSET_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "pw_site.static_files.ReleaseStorage"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"causes": {"()": "pw_site.troubles.CauseOnly"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "filters": ["causes"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused move is part of play, not a warning.
    "loggers": {"django.request": {"level": "ERROR"}},
}
