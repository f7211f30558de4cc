"""Optional systems, one sub-package each. Nothing else knows their rules."""
