"""DATT XML, the Turkish Discourse Bank's format."""
