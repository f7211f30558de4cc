from pw_site.demo.table import DemoTable


def add(table: DemoTable) -> None:
    pass
