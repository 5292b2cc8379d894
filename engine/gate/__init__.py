"""The verifier and the pool: the only code that can commit an answer."""
