# Shared by the scripts beside it: `prepare [EXTRA]` leaves a current .venv in $venv.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
venv="$root/.venv"

find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "Quarterdeck needs Python 3.11 or later, and none is on the PATH." >&2
    exit 2
}

make_venv() {
    python=$(find_python)
    "$python" -m venv --clear "$venv" >/dev/null 2>&1 && return
    # Debian and Ubuntu ship Python without the part of venv that installs pip.
    "$python" -m venv --clear --without-pip "$venv" &&
        "$python" -m pip --python "$venv/bin/python" install --quiet pip && return
    echo "Python could not make $venv. On Debian or Ubuntu: apt install python3-venv" >&2
    exit 2
}

prepare() {
    stamp="$venv/installed-${1:-app}"
    wanted=$({ echo "$root"; cat "$root/pyproject.toml" "$root/constraints.txt"; } | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -x "$venv/bin/python" ]; then
        return
    fi
    echo "Installing Quarterdeck's dependencies into .venv ..." >&2
    "$venv/bin/python" -m pip --version >/dev/null 2>&1 || make_venv
    # The checks run on pinned versions. A player's Python may be too new for those.
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        ${1:+--constraint constraints.txt} --editable ".${1:+[$1]}")
    echo "$wanted" >"$stamp"
}
