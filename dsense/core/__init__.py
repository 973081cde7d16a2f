"""Plain data and views of it. Nothing here knows a language or a model."""
