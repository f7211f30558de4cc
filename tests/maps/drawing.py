from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Map, Pin
from campaigns.search_items import key_of
from tests.pictures import picture_file
from tests.table import Browser


def upload(size=(30, 20)):
    return SimpleUploadedFile("map.png", picture_file(size))


def add_map(member, name, **more):
    assert Browser(member).send("new_map", name=name, picture=upload(), **more).status_code == 204
    return Map.objects.latest("pk")


def add_pin(member, map, row=None, **fields):
    fields = {"target": key_of(row) if row else "", "x": 50, "y": 50} | fields
    reply = Browser(member).send("new_pin", map, **fields)
    assert reply.status_code == 204, reply.text
    return Pin.objects.latest("pk")


def listed(member, map):
    """The words of each pin in the list."""
    page = BeautifulSoup(Browser(member).open("map", map).text, "html.parser")
    return [" ".join(words.text.split()) for words in page.select(".pin-words")]
