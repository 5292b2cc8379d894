"""The app, the command line, worksheets and keys."""
