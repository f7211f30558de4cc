"""Seeded, random play through the pages: follow links, fill in a form that is there, and send it.

It knows no move by name, so it plays every form that a page offers, a new one too.
"""

import html
import random
import re
from collections import Counter
from dataclasses import dataclass
from functools import partial
from unittest.mock import patch
from urllib.parse import urldefrag, urljoin

from bs4 import BeautifulSoup

from campaigns.engine.perform import Attempt
from campaigns.models import Entry, Member
from tests.site.crawl import kind_of
from tests.table import Browser

# These take the campaign, a seat or a whole game away from everyone, or speak to another site.
ENDS_THE_PLAY = (
    "delete_campaign",
    "delete_kingdom",
    "change_role",
    "remove_member",
    "view_as",
    "switch_game",
    "discord",
    "stream",
    "export",
    "csv",
)
MOST_LINKS = 3
WORDS = ("Amber", "Briar", "Cinder", "Damson", "Ember", "Fennel", "Gossamer", "Heather")
_FORM = re.compile(r'<form method="post" action="([^"]*)".*?</form>', re.DOTALL)
_LINK = re.compile(r'<a(?=\s)(?:[^>"]|"[^"]*")*?\shref="([^"]*)"')


@dataclass(frozen=True)
class Tap:
    member: Member
    name: str
    """Of the URL that was posted to."""
    path: str
    data: dict
    status: int
    entry: Entry | None

    def __repr__(self):
        shown = {name: values for name, values in self.data.items() if name != "key" and any(values)}
        return f"{self.member.role} {self.path} {shown} -> {self.status}"


class Tapping:
    """`members` play, starting each time from one of the paths in `starts`, or from the table.

    `only` and `never` hold words of URL names: it follows and posts to those that have one, or none.
    `taps` is all that was sent, which a failed property should print.
    """

    def __init__(self, members, seed, *, starts=(), only=(), never=()):
        self.rng = random.Random(seed)
        self.members = list(members)
        self.campaign = self.members[0].campaign
        self.browsers = {member.pk: Browser(member) for member in self.members}
        self.starts = list(starts) or [self.campaign.get_absolute_url()]
        self.only = only
        self.never = (*ENDS_THE_PLAY, *never)
        self.taps = []
        self._tried = Counter()

    def play(self, moves):
        """Yields each tap that changed something, until there have been this many."""
        made = 0
        for _ in range(moves * 10):
            tap = self.tap()
            if tap and tap.entry:
                yield tap
                made += 1
            if made == moves:
                return
        raise AssertionError(f"Only {made} of {moves} moves could be made: {self.taps[-10:]}")

    def tap(self, member=None):
        """Find a form and send it. Returns nothing if the links led to none."""
        member = member or self.rng.choice(self.members)
        path = self.rng.choice(self.starts)
        for links_left in range(MOST_LINKS, -1, -1):
            response = self.browsers[member.pk].get(path, follow=True)
            assert response.status_code < 500, path
            if response.status_code != 200 or not response["Content-Type"].startswith("text/html"):
                return None
            page_path = response.request["PATH_INFO"]
            forms = [(html.unescape(found[1]), found[0]) for found in _FORM.finditer(response.text)]
            own_forms = [form for form in forms if form[0].partition("?")[0] == page_path]
            # A dialog's page is opened for its own form.
            options = own_forms or forms
            if links_left and not own_forms:
                options = [*forms, *((link, None) for link in _links(response.text, page_path))]
            chosen = self._least_tried(options)
            if chosen is None:
                return None
            path, markup = chosen
            if markup is not None:
                return self._submit(member, path, BeautifulSoup(markup, "html.parser"))
        return None

    def send(self, member, path, data):
        """Post as the page's script does, and answer yes to every question."""
        browser = self.browsers[member.pk]
        entries = Entry.objects.filter(campaign=self.campaign)
        before = entries.order_by("pk").last()
        data = {**data, "confirmed": []}
        seeded_dice = patch("campaigns.web.submit.Attempt", partial(Attempt, rng=self.rng))
        # It taps faster than a person may.
        no_rate_limit = patch("campaigns.web.submit.count_move")
        with seeded_dice, no_rate_limit:
            response = browser.post(path, data, headers={"HX-Request": "true"})
            while response.status_code == 409:
                answers = re.findall(r'name="confirmed" value="([^"]*)"', response.text)
                assert len(set(answers)) > len(set(data["confirmed"])), (
                    f"{path} asks the same question twice."
                )
                data["confirmed"] = answers
                response = browser.post(path, data, headers={"HX-Request": "true"})
        after = entries.order_by("pk").last()
        entry = None if after == before else after
        tap = Tap(member, kind_of(path)[0], path, data, response.status_code, entry)
        self.taps.append(tap)
        assert response.status_code < 500, tap
        return tap

    def _least_tried(self, options):
        """One of them, with a kind of URL the likelier the less it has been tried."""
        by_kind = {}
        for path, markup in options:
            kind = (*kind_of(path), markup is None)
            if self._is_in_play(path, kind[0]):
                by_kind.setdefault(kind, []).append((path, markup))
        if not by_kind:
            return None
        kinds = list(by_kind)
        (kind,) = self.rng.choices(kinds, [1 / (1 + self._tried[kind]) for kind in kinds])
        self._tried[kind] += 1
        return self.rng.choice(by_kind[kind])

    def _is_in_play(self, path, name):
        if not path.startswith(self.campaign.get_absolute_url()):
            return False
        if any(word in name for word in self.never):
            return False
        return not self.only or any(word in name for word in self.only)

    def _submit(self, member, path, form):
        # Much that is chosen at random is refused, so a second try changes less.
        for share_changed in (0.3, 0.05):
            tap = self.send(member, path, filled_in(form, self.rng, share_changed))
            if tap.status != 422:
                break
        return tap


def _links(markup, page_path):
    addresses = dict.fromkeys(_LINK.findall(markup))
    return [urldefrag(urljoin(page_path, html.unescape(address))).url for address in addresses]


def filled_in(form, rng, share_changed):
    """What a browser would send for a parsed form, with that share of its fields changed at random."""
    data = {}
    radios = {}
    for control in form.select("input[name], select[name], textarea[name]"):
        name = control["name"]
        kind = control.get("type", control.name)
        if control.has_attr("disabled") or kind == "file" or name == "csrfmiddlewaretoken":
            continue
        if kind == "radio":
            radios.setdefault(name, []).append(control)
        else:
            values = _values_of(control, kind, rng, rng.random() < share_changed)
            data.setdefault(name, []).extend(values)
    for name, group in radios.items():
        checked = [radio for radio in group if radio.has_attr("checked")]
        is_unanswered = not checked and group[0].has_attr("required")
        if is_unanswered or rng.random() < share_changed:
            checked = [rng.choice(group)]
        data[name] = [radio["value"] for radio in checked]
    buttons = form.select("button:not([type=button]):not([disabled])")
    if buttons:
        pressed = rng.choice(buttons)
        if pressed.has_attr("name"):
            data.setdefault(pressed["name"], []).append(pressed.get("value", ""))
    return data


def as_it_stands(form):
    """What a browser would send for a parsed form that nobody has touched."""
    return filled_in(form, random.Random(0), share_changed=0)


def _values_of(control, kind, rng, is_changed):
    if kind == "hidden":
        return [control.get("value", "")]
    if kind == "checkbox":
        is_ticked = control.has_attr("checked") != is_changed
        return [control.get("value", "on")] if is_ticked else []
    if kind == "select":
        options = [option.get("value", "") for option in control.select("option:not([disabled])")]
        selected = [option.get("value", "") for option in control.select("option[selected]")]
        if not control.has_attr("multiple"):
            selected = selected or options[:1]
        is_unanswered = control.has_attr("required") and not any(selected)
        if any(options) and (is_changed or is_unanswered):
            return [rng.choice([option for option in options if option])]
        return selected

    value = control.text.removeprefix("\n") if kind == "textarea" else control.get("value", "")
    is_unanswered = control.has_attr("required") and not value
    if not (is_changed or is_unanswered):
        return [value]
    if kind == "number":
        lowest = max(int(control.get("min", 0)), -2)
        highest = min(int(control.get("max", 6)), lowest + 8)
        return [str(rng.randint(lowest, highest))]
    return [f"{rng.choice(WORDS)} {rng.randrange(1000)}"]
