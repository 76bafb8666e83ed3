"""Reading files as people really save them, and saying where they went wrong."""
