"""Equations become chains of steps; shortcuts; the boundary to the gate."""
