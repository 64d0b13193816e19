"""Street Bowl as a mode: by itself, or in the alley of a jib."""
