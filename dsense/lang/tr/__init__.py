"""Everything particular to Turkish."""
