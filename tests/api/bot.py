import secrets

from django.test import Client

from pw_site.api import tokens


class Bot:
    """A program with one member's token, and no cookies."""

    def __init__(self, member, access="write", campaign=None):
        self.secret = tokens.issue(member.user, secrets.token_hex(4), access, campaign)
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.secret}"})
        self.root = f"/api/v1/campaigns/{member.campaign.slug}/"

    def get(self, path, **query):
        return self.client.get(path if path.startswith("/") else self.root + path, query)

    def read(self, path, **query):
        response = self.get(path, **query)
        assert response.status_code == 200, response.content
        return response.json()

    def post(self, path, key="", **body):
        headers = {"Idempotency-Key": key} if key else {}
        return self.client.post(self.root + path, body, content_type="application/json", headers=headers)
