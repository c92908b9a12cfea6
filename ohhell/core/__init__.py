"""The rules engine: pure values and functions, with no I/O, clock or randomness."""
