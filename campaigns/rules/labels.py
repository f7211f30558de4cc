"""An entry's aliases and tags, as front matter gives them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from campaigns import limits
from campaigns.rules.front_matter import Properties, Unreadable, aliases_of, tags_of
from campaigns.rules.text import fold_name


@dataclass
class Labels:
    aliases: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    rest: Properties = field(default_factory=dict)
    """The other properties, and those that could not be read."""
    problems: list[str] = field(default_factory=list)


def distinct(names: Iterable[str]) -> list[str]:
    """A repeated one keeps its first spelling."""
    found: dict[str, str] = {}
    for name in names:
        found.setdefault(fold_name(name), name)
    return [name for folded, name in found.items() if folded]


def read_labels(properties: Properties) -> Labels:
    labels = Labels(rest=dict(properties))
    labels.aliases = _take(labels, ("aliases", "alias"), aliases_of, limits.ALIASES, limits.NAME)
    labels.tags = _take(labels, ("tags", "tag"), tags_of, limits.TAGS, limits.TAG)
    return labels


def _take(
    labels: Labels, names: tuple[str, str], read: Callable[[str], list[str]], most: int, longest: int
) -> list[str]:
    found = []
    for name in names:
        if name in labels.rest:
            try:
                found += read(labels.rest[name])
                del labels.rest[name]
            except Unreadable:
                labels.problems.append(f"“{name}” in the front matter cannot be read as a list of words.")
    found = distinct(found)
    kept = [each for each in found if len(each) <= longest][:most]
    if kept != found:
        first = next(each for each in found if each not in kept)
        labels.problems.append(
            f"An entry takes {most} {names[0]} of up to {longest} characters, "
            f"so there is no room for “{first[:longest]}”."
        )
    return kept
