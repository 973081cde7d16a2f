"""The one learner, logistic regression, and the files that hold its weights."""
