"""The OpenAPI document, laid out for a page."""

import json
from dataclasses import dataclass
from typing import Any

Schema = dict[str, Any]


@dataclass(frozen=True)
class Field:
    name: str
    kind: str
    shape: str
    """The named object that it holds, if any."""
    is_required: bool
    description: str


def _kind(schema: Schema) -> str:
    if "$ref" in schema:
        return _shape(schema)
    if "anyOf" in schema:
        return " or ".join(map(_kind, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "items" in schema:
        return f"list of {_kind(schema['items'])}"
    values = schema.get("additionalProperties")
    if isinstance(values, dict):
        return f"{_kind(values)} by name"
    return str(schema.get("type", "anything"))


def _shape(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    inner = [*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")]
    for each in inner:
        if isinstance(each, dict) and _shape(each):
            return _shape(each)
    return ""


def _field(name: str, schema: Schema, is_required: bool = False) -> Field:
    return Field(name, _kind(schema), _shape(schema), is_required, schema.get("description", ""))


def _fields_of_shape(schema: Schema) -> list[Field]:
    # An answer always has every field. Only an input, which forbids unknown fields, can leave one out.
    is_input = schema.get("additionalProperties") is False
    required = schema.get("required", []) if is_input else []
    return [_field(name, each, name in required) for name, each in schema["properties"].items()]


def _json_of(part: Schema) -> Schema:
    return dict(part["content"]["application/json"]["schema"])


@dataclass(frozen=True)
class Reference:
    document: Schema

    @property
    def introduction(self) -> list[str]:
        return str(self.document["info"]["description"]).split("\n\n")

    @property
    def operations(self) -> list[Schema]:
        return [
            {**operation, "method": method.upper(), "path": path, "fields": self._fields(operation)}
            for path, methods in self.document["paths"].items()
            for method, operation in methods.items()
        ]

    def _fields(self, operation: Schema) -> list[Field]:
        fields = [
            _field(f"{each['name']} ({each['in']})", each["schema"], each["required"])
            for each in operation["parameters"]
            if each["in"] != "path"
        ]
        if "requestBody" in operation:
            fields.append(_field("Send", _json_of(operation["requestBody"])))
        success = next(iter(operation["responses"].values()))
        return [*fields, _field("Answer", _json_of(success))]

    @property
    def shapes(self) -> list[Schema]:
        return [
            {"name": name, "description": schema.get("description", ""), "fields": _fields_of_shape(schema)}
            for name, schema in sorted(self.document["components"]["schemas"].items())
        ]
