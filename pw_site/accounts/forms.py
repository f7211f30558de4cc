from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.core.validators import MaxLengthValidator

from campaigns.forms.base import Name, StyledForm
from campaigns.forms.time_zones import ZoneField
from pw_site.accounts.models import User, names_like

LONGEST_PASSWORD = 1000


class _Account(StyledForm):
    """Limits the length of Django's password fields, and shortens their help."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if "password" in name:
                field.validators.append(MaxLengthValidator(LONGEST_PASSWORD))
                is_new = name in ("password1", "new_password1")
                field.help_text = "At least 8 characters, and not a common one." if is_new else ""


class SignUpForm(_Account, auth_forms.UserCreationForm):
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": auth_forms.UsernameField}
        help_texts = {"username": "One word. You will log in with it."}

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if names_like(name):
            raise forms.ValidationError("That name is taken. If it is yours, log in.")
        return name


class LoginForm(_Account, auth_forms.AuthenticationForm):
    def clean_username(self) -> str:
        """Phones capitalise the first letter, so match a name in any case."""
        typed: str = self.cleaned_data["username"]
        names = names_like(typed)
        return names[0] if len(names) == 1 else typed


class PasswordForm(_Account, auth_forms.PasswordChangeForm):
    pass


class ResetForm(_Account, auth_forms.SetPasswordForm):
    pass


class ForgottenForm(StyledForm, forms.Form):
    who = Name(254, label="Your name or e-mail address")


class OwnerForm(_Account, forms.Form):
    """Asks for the password, since a borrowed phone is already logged in."""

    old_password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data, initial={"email": user.email})
        self.user = user

    def clean_old_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["old_password"]):
            raise forms.ValidationError("That is not your password.", "password_incorrect")


class EmailForm(OwnerForm):
    field_order = ["email"]
    email = forms.EmailField(
        label="E-mail address",
        max_length=254,
        required=False,
        help_text="For password resets, and for reminders if you ask for them. Leave it empty to keep none.",
    )


class TimeZoneForm(StyledForm, forms.Form):
    zone = ZoneField(
        none="Whichever my device is in",
        label="Time zone",
        required=False,
        help_text="The dates of game sessions are shown in it. Mail uses UTC if you choose none.",
    )
