from derivcli.cli.app import main

main()
