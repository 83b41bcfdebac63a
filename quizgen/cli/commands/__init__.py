"""One module for each subcommand, holding a `command`. They only call the API and print."""
