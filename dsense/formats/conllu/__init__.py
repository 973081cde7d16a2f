"""CoNLL-U, with DISRPT's connective tags and CorefUD's mentions."""
