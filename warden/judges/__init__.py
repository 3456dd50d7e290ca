"""The defenses under measurement."""
