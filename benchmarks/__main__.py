import json
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from benchmarks import against, figures
from benchmarks.checkouts import UnusableCommit
from benchmarks.sites import on_postgres


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "python -m benchmarks", description="Measure a real server, on Postgres if DATABASE_URL says so."
    )
    parser.add_argument(
        "--quick",
        action="store_true",
        help="3 and 30 game sessions, not 50 and 500, fewer rounds and 5 tables",
    )
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")
    parser.add_argument("--only", choices=figures.PARTS, nargs="+", action="extend", help="run these parts")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="keep the played campaigns here, and use those it holds"
    )
    parser.add_argument("--against", metavar="COMMIT", help="time that commit and this checkout in turns")
    parser.add_argument(
        "--own-demo", action="store_true", help="with --against, this checkout serves its own demo"
    )
    return parser


def _measure(options: Namespace, kept: Path) -> dict[str, Any]:
    size = figures.QUICK if options.quick else figures.FULL
    if options.against:
        parts = options.only or against.PARTS
        return against.measure(
            options.against, parts, size.game_sessions, size.rounds, kept, options.own_demo
        )
    return figures.measure(options.only or figures.PARTS, size, kept)


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_rounded(each) for each in value]
    if isinstance(value, float):
        return round(value, 2)
    return value


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if options.against and set(options.only or ()) - set(against.PARTS):
        parser.error(f"--against has only the parts {' and '.join(against.PARTS)}.")
    if options.own_demo and not options.against:
        parser.error("--own-demo needs --against.")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            measured = _rounded(_measure(options, options.keep or Path(scratch)))
    except UnusableCommit as error:
        parser.error(str(error))
    measured["database"] = "postgres" if on_postgres() else "sqlite"
    if options.json:
        print(json.dumps(measured, indent=2))
    elif options.against:
        print(against.report(measured))
    else:
        print(figures.report(measured))


if __name__ == "__main__":
    main()
