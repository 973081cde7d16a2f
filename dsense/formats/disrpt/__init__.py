"""DISRPT's `.rels` files."""
