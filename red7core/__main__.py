"""`python -m red7core` is the `red7` command."""

import sys

from red7core.cli import main

if __name__ == "__main__":
    sys.exit(main())
