"""Which question the group has reached, and what it may answer."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from django.db.models import QuerySet

from campaigns.access import visible
from campaigns.models import Member
from campaigns.rules.text import fold_name
from catalogue.forms.choosing import options_for
from catalogue.queries import book_of
from catalogue.rules.actions import SUBJECT_TRAITS, labelled
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule
from kingdoms.models import Decision, Idea, Kingdom
from kingdoms.models.founding import Answer
from kingdoms.rules.founding import START
from kingdoms.scenery.terrains import TERRAINS
from play.founding.queries import answer, relation_named
from play.founding.rules import NEIGHBOURS, QUESTIONS, UNNAMED, Question, patrons_for, questions_of

Row = TypeVar("Row", bound=Answer)
_NAMES_TABLE = "table/inspire-kingdoms"


@dataclass(frozen=True)
class Option:
    value: str
    name: str
    summary: str = ""
    tag: str = ""


def _option(rule: Rule, tag: str = "") -> Option:
    return Option(rule.key, rule.name, rule.summary, tag)


@dataclass
class Asking:
    viewer: Member
    kingdom: Kingdom | None
    """None in a campaign that has none yet."""

    @property
    def kingdom_ref(self) -> str:
        return self.kingdom.ref if self.kingdom else ""

    @property
    def step(self) -> str:
        return self.kingdom.founding if self.kingdom else START

    @cached_property
    def book(self) -> Book:
        return book_of(self.viewer.campaign)

    def rows(self, model: type[Row], *questions: str) -> QuerySet[Row]:
        return visible(self.viewer, model).filter(kingdom_ref=self.kingdom_ref, question__in=questions)

    @cached_property
    def decisions(self) -> list[Decision]:
        """Those of the present step."""
        return list(self.rows(Decision, *(question.slug for question in questions_of(self.step))))

    @cached_property
    def decided(self) -> dict[str, str]:
        return {decision.question: decision.value for decision in self.decisions}

    def _as_asked(self, question: Question) -> Question | None:
        """None if the earlier answers leave nothing to ask."""
        if not question.follows:
            return question
        earlier = self.decided.get(question.follows, "")
        if not earlier:
            return None
        if question.slug.endswith("_choice"):
            choose = self.book[earlier].details.choose
            if not choose:
                return None
            if not options_for(self.book[earlier], self.book):
                question = replace(question, takes="name", ideas=("Something of our own",))
        name = self.book[earlier].name if QUESTIONS[question.follows].takes == "card" else earlier
        return replace(question, asks=question.asks.format(it=name))

    def questions(self) -> list[Question]:
        return [asked for each in questions_of(self.step) if (asked := self._as_asked(each))]

    def present(self) -> Question | None:
        return next((each for each in self.questions() if each.slug not in self.decided), None)

    def options(self, question: Question) -> list[Option]:
        if question.takes != "card":
            return [Option(idea.value, idea.value) for idea in self.rows(Idea, question.slug)]
        if question.slug == "focus":
            return [_option(rule) for rule in self.book.of("focus")]
        if question.slug == "patron":
            return self._patrons()
        if question.slug in ("opposed", "jealous"):
            return self._factions(but=self.decided.get("patron", ""))
        if question.slug == "landscape":
            return [Option(each.name, each.label, f"It lies {each.setting}.") for each in TERRAINS.values()]
        if question.slug == "trait":
            return [Option(value, label) for value, label in labelled(SUBJECT_TRAITS)]
        if question.slug.endswith("_choice"):
            rule = self.book[self.decided[question.follows]]
            return [Option(value, label) for value, label in options_for(rule, self.book)]
        assert self.kingdom is not None
        if question.slug == "favour_group":
            return self._factions(but=answer(self.kingdom, START, "patron"))
        if question.slug == "grudge_group":
            return [*self._neighbours(self.kingdom), *self._factions()]
        return self._assets(self.kingdom, "boon" if question.slug == "boon" else "improvement")

    def _factions(self, but: str = "") -> list[Option]:
        factions = sorted(self.book.of("faction"), key=lambda rule: rule.name)
        return [_option(rule, f"Tier {rule.details.tier}") for rule in factions if rule.key != but]

    def _patrons(self) -> list[Option]:
        suited = patrons_for(self.decided.get("focus", ""))
        factions = self._factions()
        first = [replace(each, tag=f"Suits us · {each.tag}") for each in factions if each.value in suited]
        return [*first, *(each for each in factions if each.value not in suited)]

    def _neighbours(self, kingdom: Kingdom) -> list[Option]:
        relations = [relation_named(kingdom, answer(kingdom, "neighbours", part)) for part in NEIGHBOURS]
        return [Option(each.faction.ref, str(each), tag="Neighbour") for each in relations if each]

    def _assets(self, kingdom: Kingdom, kind: str) -> list[Option]:
        """Those that the rules allow now."""
        held = [asset.rule for asset in kingdom.assets.all()]
        options = []
        for rule in self.book.of(kind):
            if rule.details.requires and rule.details.requires not in held:
                continue
            if rule.details.takes and held.count(rule.key) >= rule.details.takes:
                continue
            options.append(_option(rule))
        return options

    def name_of(self, question: Question, value: str) -> str:
        if question.takes != "card":
            return value
        return next((each.name for each in self.options(question) if each.value == value), value)

    def to_draw_from(self, question: Question) -> list[str]:
        if question.takes == "card":
            return [option.value for option in self.options(question)]
        ideas = list(question.ideas)
        if question.slug in ("name", *NEIGHBOURS) and _NAMES_TABLE in self.book:
            names = [row.partition(":")[0].strip() for row in self.book[_NAMES_TABLE].details.rows]
            # A homebrew row may be a whole sentence, or hold a reference.
            ideas += [name for name in names if 0 < len(name) <= 40 and "{" not in name]
        taken = {fold_name(name) for name in (*self.decided.values(), str(self.kingdom or ""))}
        return [idea for idea in ideas if fold_name(idea) not in taken]

    def when_skipped(self, question: Question) -> str:
        """What stands in for an answer that the sheet cannot do without."""
        if question.slug == "name":
            return UNNAMED
        if question.slug in ("focus", "trait") or question.slug.endswith("_choice"):
            return next(iter(self.to_draw_from(question)), "")
        return ""
