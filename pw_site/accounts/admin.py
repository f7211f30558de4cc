from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from pw_site.accounts.models import User

admin.site.register(User, UserAdmin)
