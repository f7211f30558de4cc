from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms

from campaigns.forms.base import Styled
from pw_site.accounts.models import User, names_like

LONGEST_PASSWORD = 1000


class _Account(Styled):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if "password" in name:
                field.validators.append(forms.CharField(max_length=LONGEST_PASSWORD).validators[0])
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
