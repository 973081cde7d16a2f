"""A corpus study: which connectives and senses occur how often, and where that differs."""
