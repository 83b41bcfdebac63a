"""From the text of a formula or template to a function of the scope."""
