"""Who may see something: everyone, or the GMs and any set of members.

An audience is a short string, so that one column holds it and one filter applies it.
"""

EVERYONE = "*"
GMS = ""


def only(*member_refs: str) -> str:
    return "".join(f"<{ref}>" for ref in sorted(set(member_refs)))


def _members(audience: str) -> list[str]:
    return audience[1:-1].split("><") if audience else []


def union(*audiences: str) -> str:
    if EVERYONE in audiences:
        return EVERYONE
    return only(*(ref for audience in audiences for ref in _members(audience)))


def includes(audience: str, member_ref: str, is_gm: bool) -> bool:
    return is_gm or audience == EVERYONE or only(member_ref) in audience
