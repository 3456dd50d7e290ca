"""The playground: a page and a JSON API."""
