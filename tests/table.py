"""Ways to play a move and to read what came of it."""

import random
import re
from importlib import import_module
from pkgutil import iter_modules

from django.apps import apps
from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.test import Client
from django.urls import reverse

from campaigns.engine import undo as undoing
from campaigns.engine.kinds import DeclaredMove, move_kind
from campaigns.engine.perform import CONFIRM_ALL, Attempt, perform
from campaigns.engine.refusals import NeedsConfirmation
from campaigns.models import Campaign, CampaignRow, Entry
from campaigns.queries import chronicle


class Loaded(random.Random):
    """Dice that show the given faces, in order."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def __new__(cls, *faces):
        return super().__new__(cls)

    def randint(self, low, high):
        face = self.faces.pop(0)
        assert low <= face <= high
        return face


def as_move(make):
    """A test may play one step of a move, which declares no kind of its own."""
    return make if isinstance(make, DeclaredMove) else move_kind("test_step")(make)


def play(actor, make, /, *args, dice=None, confirm=False, **kwargs):
    """Make a move. With `confirm`, every question is answered yes."""
    rng = random.Random(1) if dice is None else Loaded(*dice)
    return perform(
        Attempt(actor, confirmed=CONFIRM_ALL if confirm else (), rng=rng), as_move(make), *args, **kwargs
    )


def question(actor, make, *args, **kwargs):
    """The text of the question that stops a move."""
    try:
        play(actor, make, *args, **kwargs)
    except NeedsConfirmation as asked:
        return " ".join([asked.message, *asked.details])
    raise AssertionError("The move asked nothing.")


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def told(viewer):
    """The whole chronicle as this member reads it, newest first."""
    return "\n".join(line["text"] for entry in chronicle(viewer, 1000) for line in entry.lines)


def session_of(user):
    """The key of a new logged-in session. This is quicker than `force_login`."""
    session = SessionStore()
    session[auth.SESSION_KEY] = str(user.pk)
    session[auth.BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return session.session_key


class Browser(Client):
    """A member's own session, addressing the campaign's pages by name.

    It has every lazy fold open unless told otherwise, so that a test sees all that a page can show.
    """

    def __init__(self, member, unfolded="*"):
        super().__init__(headers={"PW-Unfolded": unfolded})
        self.member = member
        self.cookies[settings.SESSION_COOKIE_NAME] = session_of(member.user)

    def url(self, name, *args):
        return reverse(name, args=[self.member.campaign.slug, *(getattr(arg, "ref", arg) for arg in args)])

    def open(self, name, /, *args, **query):
        return self.get(self.url(name, *args), query)

    def send(self, name, /, *args, **data):
        """Post as the page's script does: 204 when done, 409 to confirm, 422 with messages."""
        return self.post(self.url(name, *args), data, headers={"HX-Request": "true"})

    def agree(self, name, /, *args, **data):
        """Send, and answer yes to each question."""
        response = self.send(name, *args, **data)
        while response.status_code == 409:
            answers = re.findall(r'name="confirmed" value="([^"]*)"', response.text)
            assert len(set(answers)) == len(answers), "It asks the same question twice."
            response = self.send(name, *args, **data, confirmed=answers)
        return response


def undo(actor, entry, confirm=False):
    return play(actor, undoing.undo, entry, confirm=confirm)


def models_of_state():
    """Every table that a move can change, the chronicle apart."""
    rows = [model for model in apps.get_models() if issubclass(model, CampaignRow) and model is not Entry]
    return [Campaign, *rows]


def state_of(campaign, models=None):
    """The campaign's rows in those tables, or in some of them."""
    tables = {}
    for model in models_of_state() if models is None else models:
        if model is Campaign:
            # A stamp only tells a cache to reload.
            names = [field.attname for field in model._meta.fields if not field.name.endswith("stamp")]
            rows = model.objects.filter(pk=campaign.pk).values(*names)
        else:
            rows = model.objects.filter(campaign=campaign).order_by("pk").values()
        tables[model._meta.label] = list(rows)
    return tables


def modules_in(package):
    return [import_module(f"{package.__name__}.{found.name}") for found in iter_modules(package.__path__)]
