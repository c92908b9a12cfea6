"""Files: their formats, the data folder, and saving without loss."""
