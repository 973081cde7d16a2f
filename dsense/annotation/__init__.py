"""How good a corpus is: its problems, its doubtful labels, and agreement between annotators."""
