"""Boors: a terminal text adventure."""
