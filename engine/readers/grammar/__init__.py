"""The grammar reader: syntax, meaning, linking and doubts."""
