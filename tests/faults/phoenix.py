"""Runs `quarterdeck` again each time that it dies, and prints each one's process id.

Each is forked after the slow imports, so that a hundred lives take seconds.
"""

import os

from quarterdeck.cli import main
from tests.forking import load_quarterdeck

if __name__ == "__main__":
    load_quarterdeck()
    while child := os.fork():
        print(f"life {child}", flush=True)
        os.waitpid(child, 0)
    main()
