"""Senses of Turkish discourse connectives."""
