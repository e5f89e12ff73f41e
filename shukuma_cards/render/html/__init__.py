"""Web pages to publish. Each is one file, which fetches nothing and runs no script."""
