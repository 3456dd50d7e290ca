"""What is done with a config: one job, or the scanning of single texts."""
