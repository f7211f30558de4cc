"""Folded parts of a page that are drawn only once they are open."""

from django.http import HttpRequest

HEADER = "PW-Unfolded"
PARAMETER = "unfolded"
ALL = "*"


class Unfolded:
    """The ids of the open ones. A page's script sends them in a header, and a plain link in its query."""

    def __init__(self, request: HttpRequest) -> None:
        self.by_link = request.GET.get(PARAMETER, "")
        self._ids = {self.by_link, *request.headers.get(HEADER, "").split(",")} - {""}

    def __bool__(self) -> bool:
        return bool(self._ids)

    def __contains__(self, element_id: str) -> bool:
        return element_id in self._ids or ALL in self._ids
