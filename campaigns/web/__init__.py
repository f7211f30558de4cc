"""What every campaign view shares."""
