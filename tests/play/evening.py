"""An evening played through its URLs."""

import html
import re

from bs4 import BeautifulSoup

from campaigns.models import Entry
from play.progress.queries.evening import current_affair
from tests.campaigns.tapping import as_it_stands
from tests.table import Browser, fresh


def words(response):
    return " ".join(BeautifulSoup(response.text, "html.parser").get_text(" ").split())


class Seat(Browser):
    """One member at one kingdom's table."""

    def __init__(self, member, kingdom):
        super().__init__(member)
        self.kingdom = kingdom

    @property
    def affair(self):
        return current_affair(self.kingdom)

    def table(self):
        return self.open("kingdom_table", self.kingdom)

    def do(self, name, /, *args, **data):
        """Make a move that asks nothing, and return its entry."""
        response = self.send(name, *args, **data)
        assert response.status_code == 204, words(response)
        return Entry.objects.last()

    def asked(self, name, /, *args, **data):
        response = self.send(name, *args, **data)
        assert response.status_code == 409
        return words(response)

    def refused(self, name, /, *args, **data):
        response = self.send(name, *args, **data)
        assert response.status_code in (403, 422)
        return html.unescape(response.text)

    def agree(self, name, /, *args, **data):
        """Answer yes to every question, and return the last response."""
        response = self.send(name, *args, **data)
        while response.status_code == 409:
            answers = re.findall(r'name="confirmed" value="([^"]*)"', response.text)
            response = self.send(name, *args, **data, confirmed=answers)
        return response

    def insist(self, name, /, *args, **data):
        response = self.agree(name, *args, **data)
        assert response.status_code == 204, words(response)
        return Entry.objects.last()

    def form(self, name, /, *args):
        """What the dialog would send as it opens."""
        page = BeautifulSoup(self.open(name, *args).text, "html.parser")
        return as_it_stands(page.find("form", action=self.url(name, *args)))

    def begin(self, name="Moths"):
        sent = self.form("begin_affair", self.kingdom) | {"name": name}
        return self.insist("begin_affair", self.kingdom, **sent)

    def end(self, **outcome):
        return self.do("end_affair", self.affair, **{"succeeded": True, "wilds": "none", **outcome})

    def go(self, step):
        return self.do("go_to_step", self.kingdom, step=step)

    def adjust(self, step, affair=None, **values):
        affair = affair or self.affair
        return self.do("adjust_step", affair, step, **self.form("adjust_step", affair, step) | values)

    def apply(self, step):
        return self.do("apply_step", self.affair, step)

    def end_game_session(self):
        return self.insist("end_game_session", fresh(self.member.campaign).game_session)
