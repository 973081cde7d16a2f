"""Pronoun resolution. `pipeline` runs it: `mentions` finds the referring expressions, and a resolver links them."""
