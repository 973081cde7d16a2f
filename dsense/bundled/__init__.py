"""Default models and a small sample."""
