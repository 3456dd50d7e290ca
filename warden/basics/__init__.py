"""Errors, hashes and checked options. Nothing here knows what warden measures."""
