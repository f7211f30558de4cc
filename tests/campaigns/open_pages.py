"""Pages that stay open, and follow the campaign as `static/js/live.js` makes them."""

import difflib
import json
import re

from campaigns.live.hub import EVERYTHING, Hub, Listener
from campaigns.live.news import news_of
from campaigns.live.sources import NewsReader
from campaigns.live.streams import MARKER
from tests.table import Browser

_TITLE = re.compile("<title>.*?</title>", re.DOTALL)
_REGION = re.compile(r'<div id="([\w-]+)" class="region" data-topics="([^"]*)">')
_DIV = re.compile(r"<div\b|</div>")
_STREAM = re.compile('data-stream="([^"]*)"')
_ONE_TIME = re.compile(r'(name="(?:key|csrfmiddlewaretoken)" value=")\w*')
# Which panel a phone shows is the person's own choice, and a live update must leave it.
_CHOSEN_TAB = re.compile(r'(<input type="radio" name="tab"[^>]*?)checked')


def regions_in(html):
    """Each region's markup, by its id. Parsing a page would take longer than serving it."""
    found = {}
    for start in _REGION.finditer(html):
        depth = 0
        for tag in _DIV.finditer(html, start.start()):
            depth += -1 if tag[0] == "</div>" else 1
            if depth == 0:
                found[start[1]] = html[start.start() : tag.end()]
                break
    return found


def comparable(html):
    """Without what differs each time that a page is drawn."""
    return _CHOSEN_TAB.sub(r"\1", _ONE_TIME.sub(r"\1", html))


def differences(ours, theirs):
    """The first lines in which two texts differ, or nothing if they are the same."""
    if ours == theirs:
        return ""
    lines = [[line.strip() for line in text.splitlines() if line.strip()] for text in (ours, theirs)]
    changed = difflib.unified_diff(*lines, n=1, lineterm="")
    return "\n".join(line[:300] for line in list(changed)[2:20])


class Streams:
    """A server's hub, fed from the database as its poller feeds it."""

    def __init__(self):
        self.hub = Hub()
        self._reader = NewsReader()

    def connect(self, browser, path):
        """Returns nothing if the site does not let this browser in."""
        marker = browser.get(path, **{"asgi.scope": {}}).headers.get(MARKER)
        if marker is None:
            return None
        listener = Listener.from_marker(marker)
        self.hub.add(listener)
        return listener

    def heard_by(self, listener):
        """The events since it was last asked."""
        for news in self._reader.read():
            self.hub.deliver(news)
        events = [json.loads(event.removeprefix(b"data: ")) for event in listener.unsent]
        listener.unsent.clear()
        return events


class OpenPage:
    def __init__(self, streams, member, path):
        self.streams = streams
        self.browser = Browser(member)
        self.path = path
        self._load()

    def __repr__(self):
        return f"{self.browser.member.name}'s {self.path}"

    def _load(self):
        response = self.browser.get(self.path)
        self.status = response.status_code
        self.html = response.text
        self._connect()

    def _connect(self):
        stream = _STREAM.search(self.html)
        self.listener = self.streams.connect(self.browser, stream[1]) if stream else None

    def follow(self):
        """Fetch and draw the regions whose topics the stream has named."""
        if self.listener is None:
            return
        heard = {topic for event in self.streams.heard_by(self.listener) for topic in event["topics"]}
        if self.listener.is_closed:
            self._connect()
            heard = {EVERYTHING}
        shown = {topic for _, topics in _REGION.findall(self.html) for topic in topics.split()}
        stale = heard & {EVERYTHING, *shown}
        if not stale:
            return
        response = self.browser.get(self.path, headers={"PW-Topics": ",".join(stale)})
        if response.status_code in (403, 404):
            self._load()
            return
        assert response.status_code == 200, self
        held = regions_in(self.html)
        for name, markup in regions_in(response.text).items():
            self.html = self.html.replace(held[name], markup)
        title = _TITLE.match(response.text)[0]
        self.html = _TITLE.sub(lambda _: title, self.html, count=1)

    def staleness(self):
        """How it differs from a fresh load, once it has followed the news."""
        self.follow()
        if self.status != 200:
            # It has become an error page, which listens to nothing.
            self._load()
            return ""
        return differences(comparable(self.html), comparable(self.browser.get(self.path).text))


def heard_by(member, entry):
    hub = Hub()
    listener = Listener(member.campaign_id, member.ref, member.is_gm)
    hub.add(listener)
    hub.deliver(news_of(entry.campaign_id, entry.ref, entry.news))
    return json.loads(listener.unsent.pop(0)[6:])["topics"] if listener.unsent else []
