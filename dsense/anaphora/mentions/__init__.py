"""Finds the referring expressions of a clause."""
