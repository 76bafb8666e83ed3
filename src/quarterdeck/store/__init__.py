"""Tables on disk: the database, its migrations, and the export file."""
