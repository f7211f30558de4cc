"""Rule packs: entries in a YAML or JSON file."""

import json
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

import yaml
from pydantic import ValidationError

from catalogue.rules.entries import Rule, mistakes

FORMAT = 1
MOST_BYTES = 1_000_000
MOST_ENTRIES = 1000
MOST_NESTING = 10
MOST_VALUES = 2000
"""In one entry. Explaining a wrong value is slow, so they are counted first."""
_MOST_MISTAKES = 20
_LONGEST_PROBLEM = 400
_TOO_DEEP = f"The file nests more than {MOST_NESTING} levels deep."
# Every scalar stays text, so that a name such as No or 1984 is not read as something else.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class BadPack(ValueError):
    def __init__(self, *problems: str) -> None:
        # Problems quote the file, so they may be of any length and hold half of a surrogate pair.
        self.problems = tuple(each[:_LONGEST_PROBLEM].encode(errors="replace").decode() for each in problems)
        super().__init__("\n".join(self.problems))


def write_pack(rules: Iterable[Rule], as_json: bool = False) -> str:
    pack = {"format": FORMAT, "entries": [rule.as_data() for rule in rules]}
    if as_json:
        return json.dumps(pack, ensure_ascii=False, indent=1) + "\n"
    return yaml.safe_dump(pack, allow_unicode=True, sort_keys=False, width=100)


def read_fields(data: bytes) -> Any:
    """A YAML or JSON file as plain lists, dicts and text, without its empty fields. Check its size first."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise BadPack("The file is not UTF-8 text. Save it as UTF-8, and try again.") from None
    looks_like_json = re.match(r'\s*\{\s*"', text)
    parsed = _from_json(text) if looks_like_json else _from_yaml(text)
    return _without_empty_fields(parsed)


def read_pack(data: bytes) -> list[Rule]:
    if len(data) > MOST_BYTES:
        raise BadPack(f"A rule pack is at most {MOST_BYTES:,} bytes.")
    pack = read_fields(data)
    if not isinstance(pack, dict) or "format" not in pack or not isinstance(pack.get("entries", []), list):
        raise BadPack("This is not a rule pack. One has `format: 1` and a list of `entries`.")
    if str(pack["format"]) not in (str(FORMAT), f"{FORMAT}.0"):
        raise BadPack(f"This site reads packs of format {FORMAT}. This one is newer, or damaged.")
    stray = sorted(pack.keys() - {"format", "entries"})
    if stray:
        raise BadPack(f"A pack has only `format` and `entries`, not `{stray[0][:40]}`.")
    return _rules(pack.get("entries", []))


def _repeated(names: Iterable[str]) -> list[str]:
    return [name for name, times in Counter(names).items() if times > 1]


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    repeated = _repeated(name for name, _ in pairs)
    if repeated:
        raise BadPack(f"The field {repeated[0][:40]!r} is given twice in one place.")
    return dict(pairs)


def _from_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_no_repeats, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise BadPack(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
    except RecursionError:
        raise BadPack(_TOO_DEEP) from None


def _from_yaml(text: str) -> Any:
    try:
        depth = 0
        # Before anything is built: aliases and nesting let a small file fill the memory or the stack.
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
            if isinstance(event, yaml.AliasEvent):
                raise BadPack("The file cannot use YAML aliases (*name). Write the value out.")
            if depth > MOST_NESTING:
                raise BadPack(_TOO_DEEP)
        return _plain(yaml.compose(text, _LOADER))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadPack(f"Line {line} is not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, UnicodeError):
        raise BadPack("The file holds characters that YAML does not allow.") from None


def _plain(node: yaml.Node | None) -> Any:
    if isinstance(node, yaml.MappingNode):
        return _no_repeats([(str(key.value), _plain(value)) for key, value in node.value])
    if isinstance(node, yaml.SequenceNode):
        return [_plain(each) for each in node.value]
    if node is None:
        return None
    is_quoted = bool(getattr(node, "style", ""))
    if node.value in ("null", "~") and not is_quoted:
        return None
    return node.value


def _without_empty_fields(value: Any, depth: int = 0) -> Any:
    """An empty field is one that was left out."""
    if depth > MOST_NESTING:
        raise BadPack(_TOO_DEEP)
    if isinstance(value, dict):
        return {
            name: _without_empty_fields(each, depth + 1)
            for name, each in value.items()
            if each not in (None, "")
        }
    if isinstance(value, list):
        return [_without_empty_fields(each, depth + 1) for each in value]
    return value


def values_in(value: Any) -> int:
    if isinstance(value, dict):
        return 1 + sum(values_in(each) for each in value.values())
    if isinstance(value, list):
        return 1 + sum(values_in(each) for each in value)
    return 1


def _rules(entries: list[Any]) -> list[Rule]:
    if len(entries) > MOST_ENTRIES:
        raise BadPack(f"A rule pack holds at most {MOST_ENTRIES:,} entries.")
    rules: list[Rule] = []
    problems: list[str] = []
    for number, entry in enumerate(entries, 1):
        if len(problems) >= _MOST_MISTAKES:
            break
        if values_in(entry) > MOST_VALUES:
            problems.append(f"Entry {number} holds more than {MOST_VALUES:,} values.")
            continue
        try:
            rules.append(Rule.model_validate(entry))
        except ValidationError as error:
            which = f"Entry {number}"
            if isinstance(entry, dict) and "name" in entry:
                which += f" ({str(entry['name'])[:40]!r})"
            problems += [f"{which}: {message}" for _, message in mistakes(error)]
    problems += [f"{key} is in the pack twice." for key in _repeated(rule.key for rule in rules)]
    if problems:
        raise BadPack(*problems[:_MOST_MISTAKES])
    return rules


def missing_references(rules: Sequence[Rule], known: Container[str]) -> list[str]:
    """A sentence for each entry that names another which does not exist."""
    keys = {rule.key for rule in rules}
    problems = []
    for rule in rules:
        for key in _entries_named_by(rule):
            if key not in keys and key not in known:
                problems.append(f"{rule.name} names {key}, and there is no such entry.")
    return problems


def _entries_named_by(rule: Rule) -> Iterator[str]:
    if rule.details.requires:
        yield rule.details.requires
    if rule.details.court:
        yield f"court/{rule.details.court}"
