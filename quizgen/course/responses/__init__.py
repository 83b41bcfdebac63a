"""The sheet that markers fill in, and the files of answers that come back."""
