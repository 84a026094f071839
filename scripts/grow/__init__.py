"""Grows the campaigns past their first tour."""
