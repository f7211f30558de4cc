# Sourced by the other scripts, which set $root to the checkout.

# Sets $python to an interpreter that has the pins of the given requirements file.
use_venv() {
    for candidate in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python "$root/.venv/bin/python"; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
            python=$("$candidate" "$root/scripts/set_up.py" "$1") || exit
            return
        fi
    done
    found=$(python3 --version 2>/dev/null) || found="no python3"
    echo "This needs Python 3.11 or newer, and found $found. See https://www.python.org/downloads/" >&2
    exit 1
}
