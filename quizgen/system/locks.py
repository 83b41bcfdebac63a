"""Locks on libraries that several of our packages call."""

from threading import Lock

# PDFium breaks, for the rest of the process, if two threads are in it at once.
PDFIUM = Lock()
