"""What reaches a member away from the site: her calendar feed, and reminders by mail and on Discord."""
