about: The text's length; the control that a real judge must beat
detector: length
