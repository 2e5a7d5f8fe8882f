"""Where the `adventure` command starts."""

from adventure.cli import main

if __name__ == "__main__":
    main()
