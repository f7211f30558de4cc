"""The chronicle as a spreadsheet: one row for each entry, newest first."""

from collections.abc import Iterator

from campaigns import queries
from campaigns.models import Entry, Member
from campaigns.rules.chronicle_kinds import KINDS
from campaigns.rules.lines import Line
from campaigns.rules.spreadsheets import BYTE_ORDER_MARK, as_csv
from campaigns.rules.sums import signed

BATCH = 500
COLUMNS = (
    "When (UTC)",
    "Game session",
    "Person",
    "Kind",
    "What happened",
    "Dice",
    "Outcome",
    "Workings",
    "Secret",
    "Undone",
)


def chronicle_csv(viewer: Member, only: queries.ChronicleFilter) -> Iterator[str]:
    """Each batch is a query of its own, so that a slow download keeps no cursor open."""
    yield BYTE_ORDER_MARK + as_csv([COLUMNS])
    batch = list(queries.filtered_entries(viewer, BATCH, only=only))
    while batch:
        yield as_csv(_row(viewer, entry) for entry in batch)
        batch = list(queries.filtered_entries(viewer, BATCH, before=batch[-1], only=only))


def _row(viewer: Member, entry: Entry) -> list[object]:
    shown = queries.show_entry(viewer, entry)
    throws = [line["dice"] for line in shown.lines if "dice" in line]
    return [
        f"{shown.created_at:%Y-%m-%d %H:%M:%S}",
        shown.game_session,
        shown.actor,
        ", ".join(KINDS[kind] for kind in queries.kinds_seen(viewer, entry)),
        "\n".join(line["text"] for line in shown.lines),
        "\n".join(", ".join(map(str, dice["faces"])) for dice in throws),
        "\n".join((dice.get("label") or dice.get("outcome") or "").capitalize() for dice in throws),
        "\n".join(_workings(line) for line in shown.lines if line.get("reasons")),
        "yes" if shown.is_secret else "",
        "yes" if shown.undone else "",
    ]


def _workings(line: Line) -> str:
    return ", ".join(f"{reason['label']} {signed(reason['amount'])}" for reason in line["reasons"])
