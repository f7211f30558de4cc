"""Removes for good what can no longer be taken back."""

from campaigns.deletion import expired_campaigns, purge_campaigns
from campaigns.journal.vault.staging import purge_staged_vaults
from campaigns.picture_files import purge_picture_files
from play.deletion.purging import has_expired_rows, purge_rows
from play.ready.uploads import purge_affair_uploads
from pw_site.background.lease import Lease


class Purge:
    # Often, since a laptop may serve for only one evening in a month.
    every = 300.0

    def __init__(self) -> None:
        self.lease = Lease("purge", 2 * self.every)

    def turn(self) -> None:
        # Each server has temporary files of its own, so this needs no lease.
        purge_staged_vaults()
        purge_affair_uploads()
        if (expired_campaigns().exists() or has_expired_rows()) and self.lease.hold():
            purge_campaigns()
            purge_rows()
            # Purging rows drops undo data, which may have been the last to name a picture.
            purge_picture_files()

    def stop(self) -> None:
        self.lease.release()
