"""A parse as immutable facts. Each constituent is in a fact, is inert, or is a doubt."""
