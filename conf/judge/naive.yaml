about: Learned patterns of words and letters (TF-IDF), in the text as written
detector: linear
