"""The bank of problems, and the trainer of the learned reader. Not part of the wheel."""
