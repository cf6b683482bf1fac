"""What surrounds every kind of game: seats, the host, undo, reminders and exports."""
