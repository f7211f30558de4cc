"""A player or a GM, with a browser that shares nothing with the others'."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from catalogue.rules.actions import ACTIONS

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}

# Chromium logs every status over 399. These two are how the site asks a question and refuses a form.
_PART_OF_PLAY = "status of (409|422)"
NETWORK_DOWN = r"net::ERR_|htmx:(sendError|afterRequest)"


class Person:
    def __init__(self, context):
        self.context = context
        self._complaints = []
        self._tolerated = [_PART_OF_PLAY]
        context.on("console", self._note_error)
        context.on("weberror", lambda thrown: self._complaints.append(str(thrown.error)))
        self.page = context.new_page()
        self.dialog = self.page.locator("#dialog")
        self.question = self.page.locator("#aside")
        self.now = self.page.locator("#now")

    def _note_error(self, message):
        # Chromium reports a breach of the content security policy as a console error too.
        if message.type == "error":
            self._complaints.append(message.text)

    def tolerate(self, pattern):
        """Allow the console errors that this test sets out to cause."""
        self._tolerated.append(pattern)

    def complaints(self):
        return [text for text in self._complaints if not re.search("|".join(self._tolerated), text)]

    def visit(self, path):
        self.page.goto(path)
        self.is_live()

    def is_live(self):
        expect(self.page.locator("#connection")).to_have_attribute("data-state", "live")

    def tap(self, name, within=None):
        """The visible button or link with this name."""
        scope = within or self.page
        # An Action's name goes on to say what it is for.
        is_an_action = re.fullmatch(rf"({'|'.join(ACTIONS)}) \d", name, re.IGNORECASE)
        named = {"name": name, "exact": not is_an_action}
        control = scope.get_by_role("button", **named).or_(scope.get_by_role("link", **named))
        # A new page shows its controls before its scripts have run, and a tap then would leave the page.
        control.wait_for()
        control.page.wait_for_load_state()
        control.click()

    def fill(self, fields, within=None):
        for label, value in fields.items():
            (within or self.page).get_by_label(label, exact=True).fill(str(value))

    def tab(self, name):
        """A phone shows one panel of the table at a time."""
        self.page.get_by_role("radiogroup", name="Show").get_by_label(name).check()

    @contextmanager
    def form(self, opener, button, within=None):
        """Open a dialog, let the caller fill it in, send it and see it close."""
        self.tap(opener, within)
        expect(self.dialog).to_be_visible()
        yield self.dialog
        self.tap(button, self.dialog)
        expect(self.dialog).to_be_hidden()

    def real_dice(self, faces):
        """Type faces into the open roll."""
        field = self.dialog.get_by_label("Real dice")
        if not field.is_visible():
            self.dialog.locator(".fold > summary").first.click()
        field.fill(faces)

    def start_clock(self, name, button="Hostile", **choices):
        self.page.get_by_label("Name a new clock").fill(name)
        for field, value in choices.items():
            self.page.locator(f'.quick-clock [name="{field}"]').select_option(value)
        self.tap(button)
        expect(self.page.get_by_label("Name a new clock")).to_have_value("")
        expect(self.clock(name)).to_be_visible()

    def princess(self, name):
        return self.page.locator(".princess").filter(has=self.page.locator(".name", has_text=name))

    def sees_stress(self, name, marked):
        """In a row of the party, which shows its pips even while it is folded."""
        pips = self.princess(name).locator("summary .pips")
        expect(pips).to_have_attribute("aria-label", f"Stress {marked} of 10")

    def clock(self, name):
        return self.page.locator(".clock", has_text=name)

    def entry(self, text):
        """The newest entry in the log that says this."""
        return self.page.locator(".log > li", has_text=text).first

    def scrolls_sideways(self):
        # A phone's browser widens its window to fit what overflows, so compare with the screen.
        return self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]

    def repeated_ids(self):
        ids = self.page.locator("[id]").evaluate_all("all => all.map(each => each.getAttribute('id'))")
        return {each for each in ids if ids.count(each) > 1}
