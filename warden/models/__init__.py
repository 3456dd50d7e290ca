"""Calls to models and services, with their cache, retries and spend."""
