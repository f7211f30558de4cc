"""What a princess did with a Free Time action."""

import re
from collections.abc import Sequence

from campaigns.rules.lines import Line, ref_about
from play.story.rules.wordings import FEATS, PASTIMES

_VERBS = (
    "asks|calms|has|indulges|investigates|is treated|nurses|petitions|reaches|recovers|replaces|rests|"
    "spends|submits|takes|tends|trains|treats|works|writes"
)
_HEADLINE = re.compile(rf"(.+?) (?:{_VERBS})\b(.*?)(?: · .*)?")
_NAMING = (
    "borrow do_something_else investigate nurse_subjects reach_out submit_report sway train "
    "work_on_project write_report"
)
KINDS = frozenset({*PASTIMES, *_NAMING.split()})


def _before_colon(lines: Sequence[Line]) -> str:
    return next((line["text"].rpartition(": ")[0] for line in lines), "")


def _deed(kind: str, rest: str, goal: str, lines: Sequence[Line]) -> str:
    """`rest` is what follows the headline's verb."""
    match kind:
        case "train":
            return f"trained her{rest}"
        case "investigate":
            return f"looked into {goal}"
        case "reach_out" | "sway":
            return f"reached{rest}"
        case "nurse_subjects":
            return f"nursed the{rest}"
        case "submit_report":
            return f"submitted{rest}"
        case "write_report":
            return f"worked on her report “{goal}”" if goal else "worked on a report"
        case "work_on_project":
            project = _before_colon([line for line in lines if ref_about(line, "clock")])
            return f"worked on the project “{project}”" if project else "worked on a project"
        case "borrow":
            is_in_vain = any(line["text"] == "There is none to be had" for line in lines)
            item = rest.removeprefix(" to borrow ")
            return f"asked in vain for “{item}”" if is_in_vain else f"borrowed “{item}”"
        case "do_something_else":
            return f"found time for “{rest.partition(': ')[2]}”"
    return PASTIMES[kind]


def pastime(kind: str, lines: Sequence[Line], goal: str) -> tuple[str, str] | None:
    """Who it was, and a phrase such as "took a break"."""
    for line in lines:
        found = _HEADLINE.fullmatch(line["text"])
        if found:
            outcome = line["dice"].get("outcome", "") if "dice" in line else ""
            # A high roll to indulge is not always good news.
            feat = "" if kind == "indulge" else FEATS.get(outcome, "")
            return found[1], _deed(kind, found[2], goal, lines) + feat
    return None
