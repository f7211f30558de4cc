"""What the rules reference and the homebrew page show."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from catalogue.models import Homebrew
from catalogue.queries import book_in_play, homebrew_kinds, site_book
from catalogue.rules.book import Book
from catalogue.rules.entries import KINDS, Rule, split_row
from catalogue.rules.facts import GAME_KINDS
from catalogue.rules.references import Piece, Word, is_for_inspiration, pieces
from catalogue.rules.table_dice import bands
from catalogue.rules.wording import Difference, differences, facts_in_words, modifier_in_words


@dataclass(frozen=True)
class ReferencePage:
    book: Book
    query: str

    @cached_property
    def found(self) -> list[Rule]:
        return sorted(self.book.search(self.query), key=is_for_inspiration)

    @cached_property
    def sections(self) -> dict[str, list[Rule]]:
        sections: dict[str, list[Rule]] = {}
        for kind in KINDS:
            for rule in self.book.of(kind):
                if not is_for_inspiration(rule):
                    sections.setdefault(self._heading_for(rule), []).append(rule)
        return sections

    @property
    def inspiration(self) -> list[Rule]:
        return [rule for rule in self.book.of("table") if is_for_inspiration(rule)]

    def _heading_for(self, rule: Rule) -> str:
        if rule.details.section:
            return rule.details.section
        if rule.details.court:
            court = self.book[f"court/{rule.details.court}"]
            return f"{court.name} abilities"
        return KINDS[rule.kind]


@dataclass(frozen=True)
class ShownPiece:
    text: str
    table: str = ""
    """The key of the table that it links to."""
    is_filled_in: bool = False


@dataclass(frozen=True)
class TableRow:
    numbers: str
    pieces: list[ShownPiece]


@dataclass(frozen=True)
class RulePage:
    book: Book
    rule: Rule

    @property
    def kind(self) -> str:
        """The name of a side game's kind is not a word for people, so its heading stands in."""
        if self.rule.kind in GAME_KINDS:
            return KINDS[self.rule.kind]
        return self.rule.kind

    @cached_property
    def table_rows(self) -> list[TableRow]:
        details = self.rule.details
        texts = [text for text, _ in map(split_row, details.rows)]
        if details.dice:
            numbered = [(band.numbers, band.text) for band in bands(details.dice, texts)]
        else:
            numbered = [(str(number), text) for number, text in enumerate(texts, 1)]
        return [
            TableRow(numbers, [self._shown(piece) for piece in pieces(text)]) for numbers, text in numbered
        ]

    def _shown(self, piece: Piece) -> ShownPiece:
        if piece.is_table and piece.text in self.book:
            return ShownPiece(self.book[piece.text].name, table=piece.text)
        if piece.is_table:
            return ShownPiece(f"{piece.text}, which is missing", is_filled_in=True)
        return ShownPiece(piece.text, is_filled_in=piece.is_reference)

    @property
    def words(self) -> list[str]:
        """Those of the campaign that a row can use."""
        return [f"{{{word.value}}}" for word in Word]

    @cached_property
    def facts(self) -> list[tuple[str, str]]:
        return facts_in_words(self.rule)

    @cached_property
    def modifiers(self) -> list[str]:
        return [modifier_in_words(modifier) for modifier in self.rule.modifiers]

    @cached_property
    def abilities(self) -> list[Rule]:
        """Of a court."""
        return [each for each in self.book.of("ability") if f"court/{each.details.court}" == self.rule.key]


@dataclass(frozen=True)
class HomebrewPage:
    viewer: Member

    @cached_property
    def entries(self) -> list[tuple[Homebrew, list[Difference] | None]]:
        """Each with how it differs from the site's entry, or with None if it overrides none."""
        site = site_book()
        in_play = book_in_play(self.viewer.campaign)
        found: list[tuple[Homebrew, list[Difference] | None]] = []
        for entry in visible(self.viewer, Homebrew):
            if entry.key not in in_play:
                continue
            if entry.key in site:
                found.append((entry, differences(site[entry.key], entry.as_rule())))
            else:
                found.append((entry, None))
        return found

    @property
    def kinds(self) -> dict[str, str]:
        return homebrew_kinds(self.viewer.campaign)
