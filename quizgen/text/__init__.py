"""Markdown and the wording of messages."""
