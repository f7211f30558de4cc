"""The words that a row of the access table is written in."""

from dataclasses import dataclass, field

GM = ("gm",)
HOLDER = (*GM, "holder")
PLAYERS = (*HOLDER, "teammate")
MEMBERS = (*PLAYERS, "watcher")
LOGGED_IN = (*MEMBERS, "outsider")
ANYONE = (*LOGGED_IN, "anonymous")


@dataclass(frozen=True)
class Named:
    name: str


class _The:
    def __getattr__(self, name):
        return Named(name)


the = _The()


@dataclass(frozen=True)
class Row:
    methods: tuple
    name: str
    args: tuple
    who: tuple
    data: dict = field(default_factory=dict)
    secret: bool = False
    needs: tuple = ()
    """Things that must exist although the URL does not name them."""
    by_token: bool = False
    """It takes a token and no login, so `tests/api/test_access.py` tries it."""

    def __str__(self):
        return "-".join([self.name, *(str(getattr(arg, "name", arg)) for arg in self.args)])


def page(name, *args, **options):
    return Row(("GET",), name, args, **options)


def form(name, *args, **options):
    return Row(("GET", "POST"), name, args, **options)


def tap(name, *args, **options):
    return Row(("POST",), name, args, **options)
