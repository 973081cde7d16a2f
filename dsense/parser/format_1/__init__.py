"""The argument finder of model format 1. Those models have weights for these features only, so do not change them."""
