"""Who and what is meant, and the equations that tie the quantities of a story together."""
