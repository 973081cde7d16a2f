"""The feature groups. Each is a function from a relation to feature strings."""
