"""Rolling as a person does: open the page, change some fields, and send the form."""

import re
from functools import partial
from unittest.mock import patch

from bs4 import BeautifulSoup

from campaigns.engine.perform import Attempt
from campaigns.models import Entry
from play.models import Roll
from tests.campaigns.tapping import as_it_stands
from tests.table import Browser, Loaded


class Dialog:
    """A form as it was drawn. It keeps what it showed, whatever happens at the table meanwhile."""

    def __init__(self, member, name, *args, **query):
        self.browser = Browser(member)
        self.path = self.browser.url(name, *args)
        response = self.browser.get(self.path, query, headers={"HX-Request": "true"})
        assert response.status_code == 200
        self.form = BeautifulSoup(response.text, "html.parser").select_one("form.form")
        self.data = as_it_stands(self.form)
        # The main button is the one that is pressed.
        self.data.pop("propose", None)

    def preview(self, **changes):
        page = self.browser.get(self.path, {**self.data, **changes, "preview": ""})
        return BeautifulSoup(page.text, "html.parser")

    def forecast(self, **changes):
        return words_of(self.preview(**changes).select_one(".forecast summary"))

    def send(self, dice=None, confirm=False, rng=None, **changes):
        """`dice` are all the faces that the site may throw. Without them, it throws by `rng`."""
        data = {**self.data, **changes}
        while True:
            if dice is not None:
                rng = Loaded(*dice)
            with patch("campaigns.web.submit.Attempt", partial(Attempt, rng=rng)):
                response = self.browser.post(self.path, data, headers={"HX-Request": "true"})
            if not (confirm and response.status_code == 409):
                return response
            data["confirmed"] = answers_to(response)

    def submit(self, dice=None, confirm=False, **changes):
        response = self.send(dice, confirm, **changes)
        assert response.status_code == 204, words_of(BeautifulSoup(response.text, "html.parser"))


def words_of(tag):
    return " ".join(tag.text.split())


def answers_to(question):
    return re.findall(r'name="confirmed" value="([^"]*)"', question.text)


def rolls(princess, kind="action", dice=None, link=None, **changes):
    """Her player opens a link with this query, and rolls."""
    dialog = Dialog(princess.holder, "roll", princess, kind, **(link or {}))
    if "action" in dialog.data:
        changes.setdefault("action", "flash")
    dialog.submit(dice, **changes)
    return Roll.objects.last()


def entry_of(roll):
    standing = Entry.objects.filter(campaign=roll.campaign_id, undone=False)
    return next(
        entry for entry in standing if any(line.get("about") == ["roll", roll.ref] for line in entry.lines)
    )


def amending(gm, roll):
    return Dialog(gm, "amend", entry_of(roll))


def undo_with_the_rest(gm, entry):
    """Returns the question that names the later moves."""
    browser = Browser(gm)
    question = browser.send("undo", entry)
    assert question.status_code == 409
    assert browser.send("undo", entry, confirmed=answers_to(question)).status_code == 204
    return question.text
