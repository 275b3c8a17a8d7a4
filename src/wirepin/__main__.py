from wirepin.cli import main

main(prog_name="wirepin")
