from pw_site.demo.table import DemoTable


def play(table: DemoTable) -> None:
    pass
