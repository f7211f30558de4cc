"""An entry's slug, which is its identity in every campaign that a pack reaches."""

import hashlib
import re
from collections.abc import Container, Sequence
from itertools import count

from campaigns.rules.text import fold_name
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule

_LONGEST_STEM = 50
_NAMELESS = "entry"


def _spelled(name: str) -> str:
    """As much of the name as ASCII can spell."""
    words = re.sub(r"[^a-z0-9\s_-]", "", fold_name(name).replace("&", "and"))
    return re.sub(r"[\s_-]+", "-", words).strip("-")


def _is_spelled_out(name: str) -> bool:
    loses_letters = any(letter.isalnum() and not letter.isascii() for letter in fold_name(name))
    return not loses_letters and 0 < len(_spelled(name)) <= _LONGEST_STEM


def _stem(name: str) -> str:
    """Different names get different stems, in any script."""
    if _is_spelled_out(name):
        return _spelled(name)
    fingerprint = hashlib.sha256(fold_name(name).encode()).hexdigest()[:8]
    start = _spelled(name)[: _LONGEST_STEM - len(fingerprint) - 1].strip("-")
    return f"{start or _NAMELESS}-{fingerprint}"


def unused_slug(kind: str, name: str, taken: Container[str]) -> str:
    stem = _stem(name)
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if f"{kind}/{slug}" not in taken)


def _has_a_stand_in(rule: Rule) -> bool:
    """The first release gave unrelated entries one slug, such as `entry`, if it could not spell them."""
    stems = [_NAMELESS]
    if not _is_spelled_out(rule.name):
        stems.append(_spelled(rule.name)[:_LONGEST_STEM].strip("-"))
    return any(re.fullmatch(rf"{stem}(-\d{{1,3}})?", rule.slug) for stem in stems)


def keys_apart(rules: Sequence[Rule], book: Book) -> dict[str, str]:
    """For each arriving entry that shares its key with a different one only by accident, the key to use."""
    arriving = {rule.key for rule in rules}
    taken = arriving | {rule.key for rule in book}
    unsure = [rule for rule in rules if _has_a_stand_in(rule) and not _is_known(rule, book)]
    claimed = arriving - {rule.key for rule in unsure}
    keys = {}
    for rule in unsure:
        namesakes = [
            each.key
            for each in book.of(rule.kind, retired_too=True)
            if each.key not in claimed and fold_name(each.name) == fold_name(rule.name)
        ]
        if namesakes:
            key = namesakes[0]
        elif rule.key in book:
            key = f"{rule.kind}/{unused_slug(rule.kind, rule.name, taken)}"
        else:
            continue
        keys[rule.key] = key
        claimed.add(key)
        taken.add(key)
    return keys


def _is_known(rule: Rule, book: Book) -> bool:
    return rule.key in book and fold_name(book[rule.key].name) == fold_name(rule.name)


def rekeyed(rule: Rule, keys: dict[str, str]) -> Rule:
    """With its own key, and those that it names, replaced."""

    def slug_for(key: str) -> str:
        return keys.get(key, key).partition("/")[2]

    if not keys:
        return rule
    data = rule.as_data()
    data["slug"] = slug_for(rule.key)
    if rule.details.requires in keys:
        data["details"]["requires"] = keys[rule.details.requires]
    if rule.details.court:
        data["details"]["court"] = slug_for(f"court/{rule.details.court}")
    return Rule.model_validate(data)
