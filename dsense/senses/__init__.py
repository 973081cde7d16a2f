"""The sense classifier, and the baseline that it is measured against."""
