"""Which file a link means, as Obsidian decides it."""

import posixpath
from collections.abc import Iterable

from campaigns.rules.link_targets import is_note_file, last_part, split_heading
from campaigns.rules.text import fold_name


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


class Paths:
    def __init__(self, paths: Iterable[str]) -> None:
        self._whole: dict[str, str] = {}
        self._tails: dict[str, str] = {}
        # Of two files with one name, the one nearer the top wins.
        for path in sorted(paths, key=lambda path: (path.count("/"), path)):
            parts = fold_name(path.rpartition(".")[0] if is_note_file(path) else path).split("/")
            self._whole.setdefault("/".join(parts), path)
            for depth in range(len(parts)):
                self._tails.setdefault("/".join(parts[depth:]), path)

    def find(self, target: str, written_in: str) -> str:
        """Beside the note that links to it, else from the top, else anywhere. Empty if there is none."""
        beside = fold_name(folder_of(written_in))
        target = fold_name(target).replace("\\", "/")
        for name in (target, split_heading(target)[0]):
            found = (
                self._whole.get(posixpath.normpath(posixpath.join(beside, name)))
                or self._tails.get(name.lstrip("/"))
                or self._tails.get(last_part(name))
            )
            if name and found:
                return found
        return ""
