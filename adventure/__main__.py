from adventure.cli import main

main()
