"""Bots that play a jib from what a player can see: for `simulate`, `hint`, par and the tests."""
