"""The folders that a GM keeps entries in, and names that every system's files can have."""

import re

from campaigns import limits

# Windows forbids most of these in a file's name, and Obsidian cannot link to the rest.
_FORBIDDEN = re.compile(r'[\\/:*?"<>|#^\[\]\x00-\x1f]|%(?=%)')
_RESERVED = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d|__macosx)(?:\.|$)", re.IGNORECASE)
_LONGEST_IN_BYTES = 200


def file_name(name: str) -> str:
    """It is empty if nothing of the name can be kept."""
    plain = " ".join(_FORBIDDEN.sub(" ", name).split())
    plain = plain.encode()[:_LONGEST_IN_BYTES].decode(errors="ignore").strip(". ")
    return f"-{plain}" if _RESERVED.match(plain) else plain


def tidy_folder(path: str) -> str:
    parts = [file_name(part) for part in re.split(r"[\\/]", path)]
    return "/".join(filter(None, parts))[: limits.FOLDER].rstrip("./ ")


def with_parents(folder: str) -> list[str]:
    """Each folder that holds it, the outermost first, and then the folder itself."""
    parts = folder.split("/") if folder else []
    return ["/".join(parts[: depth + 1]) for depth in range(len(parts))]
