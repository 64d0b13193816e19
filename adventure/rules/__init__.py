"""The rules of the jib and the season. No I/O, no clock and no English."""
