import pytest
from django.test import Client

from tests.factories import UserFactory


@pytest.fixture
def site_admin(db):
    browser = Client()
    browser.user = UserFactory(username="host", is_staff=True, is_superuser=True)
    browser.force_login(browser.user)
    return browser
