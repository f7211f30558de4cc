#!/usr/bin/env python
from pw_site.cli import main

if __name__ == "__main__":
    main()
