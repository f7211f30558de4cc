"""Uses the drawer as its forms do."""

from html.parser import HTMLParser

from catalogue.models import Homebrew


class _HiddenInputs(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values = {}

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and attrs.get("type") == "hidden" and attrs["name"] != "csrfmiddlewaretoken":
            self.values[attrs["name"]] = attrs["value"]


def carried(response):
    """What the drawer's forms would send."""
    assert response.status_code == 200
    inputs = _HiddenInputs()
    inputs.feed(response.text)
    return inputs.values


def draw(browser, what, **query):
    return carried(browser.open("inspire", **{**query, "what": what}))


def keep(browser, drawn, use, **more):
    return browser.send("keep_inspiration", drawn["what"], **{**drawn, "use": use, **more})


def brew(campaign, slug, *rows, **more):
    entry = Homebrew.objects.create(
        campaign=campaign, kind="table", slug=slug, name=slug, summary="Ours.", details={"rows": rows}, **more
    )
    entry.after_write()
