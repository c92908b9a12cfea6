"""Set-up, checks, training, benchmarks and screenshots."""
