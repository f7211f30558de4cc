"""Posts what everyone in a campaign may know to its Discord webhook."""
