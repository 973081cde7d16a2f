"""Fitting each statistical stage."""
