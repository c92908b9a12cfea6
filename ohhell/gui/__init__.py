"""The only importer of arcade: the window, its sprites and its sound."""
