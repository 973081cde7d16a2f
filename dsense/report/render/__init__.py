"""Tables and relations in each output format."""
