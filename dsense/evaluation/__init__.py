"""Splits, metrics and tests. Returns results and never prints."""
