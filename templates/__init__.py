"""The page layouts."""
