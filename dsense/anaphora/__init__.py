"""Pronoun resolution and Centering."""
