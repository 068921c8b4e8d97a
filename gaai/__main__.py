"""`python -m gaai` is the `gaai` command."""

import sys

from gaai.cli import main

if __name__ == "__main__":
    sys.exit(main())
