"""Finds connectives, their arguments, and the relations between adjacent sentences in running text."""
