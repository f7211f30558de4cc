"""Reads a form back from its HTML, as a browser would send it."""

from bs4 import BeautifulSoup


def sent_by(html, selector):
    data = {}
    form = BeautifulSoup(html, "html.parser").select_one(selector)
    for unused in form.select("template"):
        unused.decompose()
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            value = (field.select_one("option[selected]") or field.option)["value"]
        elif field.name == "textarea":
            value = field.text.removeprefix("\n")
        elif field.get("type") in ("checkbox", "radio") and not field.has_attr("checked"):
            continue
        else:
            value = field.get("value", "on" if field.get("type") == "checkbox" else "")
        data.setdefault(field["name"], []).append(value)
    return data
