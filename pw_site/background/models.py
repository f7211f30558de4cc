from django.db import models


class Claim(models.Model):
    """Who holds a lease, and until when."""

    name = models.CharField(max_length=40, primary_key=True)
    holder = models.CharField(max_length=32)
    expires_at = models.DateTimeField()
