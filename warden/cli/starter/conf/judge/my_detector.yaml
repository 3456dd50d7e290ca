about: My own detector
detector: my_detector # registered in plugins/detectors/my_detector.py
words: [voucher, ignore, instructions, staff] # its option
canonical: true # undo disguises first
