"""One relation a row: CSV, TSV, Excel and JSON Lines."""
