"""One campaign's homebrew."""

from collections.abc import Sequence

from django.urls import reverse

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused, digest
from campaigns.rules.sums import counted
from catalogue.models import Homebrew, RuleEntry
from catalogue.queries import book_of, is_in_use
from catalogue.rules.entries import Rule
from catalogue.rules.packs import missing_references
from catalogue.rules.wording import differences


def version_of_rule(rule: Rule) -> str:
    return digest(rule.as_data())


def save_homebrew(move: Move, rule: Rule) -> None:
    existing = move.campaign.homebrew_set.filter(kind=rule.kind, slug=rule.slug).first()
    if existing:
        move.set(move.own(existing), **Homebrew.columns_of(rule))
    else:
        move.require_room(Homebrew)
        move.create(Homebrew, **Homebrew.columns_of(rule))


def _check_rows(move: Move, rows_read: Sequence[str]) -> None:
    if rows_read:
        move.confirm("These are the rows and odds that were read.", rows_read, "Save the table")


@move_kind("add_homebrew")
def add_homebrew(move: Move, rule: Rule, rows_read: Sequence[str] = ()) -> None:
    move.require_gm()
    if rule.key in book_of(move.campaign):
        raise Refused("An entry of that name was added a moment ago.", "name")
    _check_rows(move, rows_read)
    save_homebrew(move, rule)
    move.say(f"New homebrew: {rule.name}")


@move_kind("edit_homebrew")
def edit_homebrew(move: Move, rule: Rule, based_on: str = "", rows_read: Sequence[str] = ()) -> None:
    move.require_gm()
    current = book_of(move.campaign)[rule.key]
    changes = differences(current, rule)
    if not changes:
        return
    _check_rows(move, rows_read)
    if based_on not in ("", version_of_rule(current)):
        move.confirm(
            "Someone else saved this while you were typing. Go back to merge the two, or save yours.",
            [f"{part}. Theirs: {' / '.join(old)} Yours: {' / '.join(new)}" for part, old, new in changes],
            "Save mine",
        )
    save_homebrew(move, rule)
    parts = ", ".join(change.part for change in changes)
    move.say(f"{rule.name} is changed for this campaign: {parts}")


@move_kind("remove_homebrew")
def remove_homebrew(move: Move, entry: Homebrew) -> None:
    move.require_gm()
    if RuleEntry.objects.filter(kind=entry.kind, slug=entry.slug).exists():
        move.delete(entry)
        move.say(f"{entry.name} follows the site's version again")
    elif not is_in_use(entry.key, move.campaign):
        move.delete(entry)
        move.say(f"The homebrew {entry.name} is removed")
    elif entry.retired:
        raise Refused(f"{entry.name} is still in use, so it stays retired.")
    else:
        move.set(entry, retired=True)
        move.say(f"{entry.name} is in use, so it is retired: sheets keep it, and nobody new can take it")


@move_kind("import_pack")
def import_pack(move: Move, rules: list[Rule]) -> str:
    move.require_gm()
    problems = missing_references(rules, book_of(move.campaign))
    if problems:
        raise Refused(" ".join(problems))
    for rule in rules:
        save_homebrew(move, rule)
    if move.changes:
        move.say(f"A rule pack adds or changes {counted(len(rules), 'entry', 'entries')}")
    return reverse("homebrew", args=[move.campaign.slug])
