import time

from pw_site.background.lease import Lease


def test_one_holder_has_a_lease_until_it_lets_go(db):
    first, second = Lease("job", 60), Lease("job", 60)
    assert (first.hold(), second.hold(), Lease("another job", 60).hold()) == (True, False, True)
    first.release()
    assert (second.hold(), first.hold(), first.is_held) == (True, False, False)


def test_a_lease_that_is_not_renewed_passes_on(db):
    crashed, heir = Lease("job", 0.05), Lease("job", 60)
    assert crashed.hold()
    time.sleep(0.1)
    assert (crashed.is_held, heir.hold()) == (False, True)
    crashed.release()
    assert not crashed.hold()


def test_its_holder_renews_it(db):
    lease = Lease("job", 1)
    for _ in range(4):
        assert lease.hold()
        time.sleep(0.3)
    assert not Lease("job", 60).hold()
