"""DBA for players who keep their own table and declare the facts of each move."""
