"""Measures a real `serve` over loopback: `python -m benchmarks [--quick] [--json]`."""
