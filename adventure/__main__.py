import sys

from adventure.cli import main

if __name__ == "__main__":
    sys.exit(main())
