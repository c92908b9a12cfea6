"""The opponents. They see only the public API of ohhell."""
