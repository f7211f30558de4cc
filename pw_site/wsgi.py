"""For `runserver`. WSGI cannot stream, so pages poll instead."""

import os

from django.core.wsgi import get_wsgi_application

from pw_site.static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pw_site.settings")
application = with_static_files(get_wsgi_application(), collected=False)
