"""The SQLite store and the bundled files."""
