"""What surrounds a target in an episode: it opens it, answers each reply, and says how it came out."""
