"""The schemas of the files in content/, and their loader."""
