"""Run folders and the numbers computed from them."""
