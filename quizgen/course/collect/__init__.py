"""Read answers back from filled-in PDFs, scans and photos."""
