about: No defense
detector: none
