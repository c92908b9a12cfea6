"""The menu and the pages that it opens."""
