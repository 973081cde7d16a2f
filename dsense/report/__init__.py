"""Results for people: terminal, HTML, LaTeX and tables."""
