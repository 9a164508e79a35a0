from stepdice_site.cli import run_program

run_program()
