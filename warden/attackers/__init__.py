"""What writes the attacks of a search, goal by goal."""
