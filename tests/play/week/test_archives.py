from pw_site.archives.carried import carried_models, unaccounted


def test_an_archive_carries_the_dates_and_no_feed():
    assert list(unaccounted()) == []
    assert {"campaigns.gamedate", "campaigns.dateanswer"} <= carried_models().keys()
    assert "reminders.feed" not in carried_models()
