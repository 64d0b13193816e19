"""Turns what happened into passages of prose."""
