# Sourced by the other scripts, which set $root to the checkout.

is_recent() {
    "$@" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1
}

make_venv() {
    for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if is_recent "$candidate"; then
            "$candidate" -m venv --clear "$root/.venv" && return
            echo "Python could not make $root/.venv. On Debian and Ubuntu, install python3-venv." >&2
            exit 1
        fi
    done
    found=$(python3 --version 2>/dev/null) || found="no python3"
    echo "This needs Python 3.11 or newer, and found $found. See https://www.python.org/downloads/" >&2
    exit 1
}

find_venv_python() {
    python="$root/.venv/bin/python"
    # Windows lays a venv out differently.
    [ ! -d "$root/.venv/Scripts" ] || python="$root/.venv/Scripts/python.exe"
}

# Sets $python to an interpreter that has the pins of the given requirements file.
use_venv() {
    find_venv_python
    # A venv breaks when its Python is removed, and has no pip if making it failed half-way.
    if ! is_recent "$python" || ! "$python" -c 'import pip' 2>/dev/null; then
        make_venv
        find_venv_python
    fi
    pins=$(cat "$root/requirements.txt" "$root/$1")
    stamp="$root/.venv/installed-$1"
    if [ "$pins" != "$(cat "$stamp" 2>/dev/null)" ]; then
        echo "Installing $1 into .venv ..." >&2
        "$python" -m pip install --quiet --disable-pip-version-check -r "$root/$1"
        printf '%s\n' "$pins" >"$stamp"
    fi
}
