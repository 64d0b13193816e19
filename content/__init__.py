"""The tables, numbers, vocabulary and prose of the game, as TOML."""
