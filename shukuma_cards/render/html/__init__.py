"""Web pages to publish or to play. Each is one file, which fetches nothing."""
