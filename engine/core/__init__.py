"""The records that every other part passes around. They import nothing else."""
