from enum import StrEnum
from typing import Self


class Labelled(StrEnum):
    """A closed list. Each member has the name that fixtures use, the words that pages show, and a heading."""

    label: str
    group: str

    def __new__(cls, value: str, label: str = "", group: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label = label
        member.group = group
        return member

    @classmethod
    def grouped(cls) -> dict[str, list[tuple[str, str]]]:
        """As choices for a form, under their headings."""
        groups: dict[str, list[tuple[str, str]]] = {}
        for member in cls:
            groups.setdefault(member.group, []).append((member.value, member.label))
        return groups
