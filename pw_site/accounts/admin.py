from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from catalogue.curation import CURATORS
from pw_site.accounts.models import User


@admin.register(User)
class AccountAdmin(UserAdmin):
    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        # The group's rights are no use to someone who cannot open the admin.
        User.objects.filter(pk=form.instance.pk, groups__name=CURATORS).update(is_staff=True)
