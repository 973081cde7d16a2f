"""Fits the sense classifier, the discourse parser and the pronoun ranker."""
