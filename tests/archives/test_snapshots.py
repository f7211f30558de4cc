from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import DatabaseError, connection, transaction

from campaigns.models import Clock
from pw_site.snapshots import snapshot
from tests.factories import ClockFactory

pytestmark = pytest.mark.django_db(transaction=True)


def tick_elsewhere():
    try:
        with transaction.atomic():
            return Clock.objects.update(filled=1)
    finally:
        connection.close()


def test_a_writer_does_not_wait_and_is_not_seen():
    ClockFactory()
    with ThreadPoolExecutor(1) as other, snapshot():
        assert other.submit(tick_elsewhere).result(timeout=5) == 1
        assert Clock.objects.get().filled == 0
    assert Clock.objects.get().filled == 1


def test_nothing_is_written_inside_and_all_is_as_before_afterwards():
    ClockFactory()
    mode = getattr(connection, "transaction_mode", None)
    with pytest.raises(DatabaseError, match=r"read-?only"), snapshot():
        Clock.objects.update(filled=1)
    assert Clock.objects.update(filled=2) == 1
    assert getattr(connection, "transaction_mode", None) == mode
