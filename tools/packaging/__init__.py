"""Making the download. `tools/package.py` sets up an environment, and runs `build.py` in it."""
