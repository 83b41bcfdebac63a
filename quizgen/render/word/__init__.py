"""Word, through pandoc."""
