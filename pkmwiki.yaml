# This repository is also a small wiki, made from examples/ by scripts/demo.py.
format: 2
# Commands pass over a demo when they look upward for a wiki, so that no real export lands here by accident.
demo: true
