# shellcheck shell=bash
# Plays Twincade in a real window on a private virtual display. Source this file; set TWINCADE and
# LAB to use other builds. Needs xvfb, xdotool, xclip, x11-apps and imagemagick. All ends with the shell.

: "${TWINCADE:=target/debug/twincade}" "${LAB:=target/debug/twincade-lab}"
scratch=$(mktemp -d)
: "${TWINCADE_DATA_DIR:=$scratch/data}"
export TWINCADE_DATA_DIR
app_pid='' display_pid='' server_pid='' window=''

clean_up() {
    for pid in $app_pid $server_pid $display_pid; do
        kill "$pid" 2>/dev/null || continue
        wait "$pid" 2>/dev/null || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# wait_until COMMAND...: tries for up to half a minute.
wait_until() {
    for _ in $(seq 300); do
        if "$@"; then return; fi
        sleep 0.1
    done
    fail "gave up waiting for: $*"
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1920x1280x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    display_pid=$!
    wait_until test -s "$scratch/display"
    DISPLAY=":$(<"$scratch/display")"
    export DISPLAY
    unset WAYLAND_DISPLAY
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^Twincade' 2>/dev/null | head -n 1) && [[ -n $window ]]
}

# open_app ARGUMENTS...: what the app prints goes to $scratch/out and $scratch/err.
open_app() {
    [[ -n $display_pid ]] || start_display
    xdotool mousemove 1919 1279
    "$TWINCADE" "$@" >"$scratch/out" 2>"$scratch/err" &
    app_pid=$!
    wait_until find_window
    xdotool windowfocus --sync "$window"
    sleep 0.6
}

# Ends the app with SIGTERM, and fails unless it stops cleanly and has complained of nothing.
close_app() {
    kill "$app_pid"
    wait "$app_pid" || fail "the app exited with $?: $(<"$scratch/err")"
    app_pid=''
    [[ ! -s $scratch/err ]] || fail "the app printed: $(<"$scratch/err")"
}

# open_page LINK: what scripts/web built, in a Chromium window of a phone's size.
open_page() {
    local port=${PORT:-8049} as_root=()
    [[ -n $display_pid ]] || start_display
    [[ -f dist/web/index.html ]] || fail "run scripts/web build first"
    if [[ -z $server_pid ]]; then
        python3 -m http.server --bind 127.0.0.1 --directory dist/web "$port" &>/dev/null &
        server_pid=$!
    fi
    ((EUID != 0)) || as_root=(--no-sandbox --test-type)
    xdotool mousemove 1919 1279
    "${CHROMIUM:-chromium}" "${as_root[@]}" --user-data-dir="$(mktemp -d -p "$scratch")" --no-first-run \
        --disable-background-networking --disable-component-update --enable-unsafe-swiftshader \
        --use-angle=swiftshader \
        --window-position=0,0 --window-size=390,720 --app="http://127.0.0.1:$port/#$1" &>/dev/null &
    app_pid=$!
    wait_until find_window
    xdotool windowfocus --sync "$window"
    sleep 5
}

close_page() {
    kill -KILL "$app_pid"
    wait "$app_pid" 2>/dev/null || true
    app_pid=''
}

# keys KEY...: presses each, as xdotool names them (Left, Return, ctrl+z).
keys() {
    xdotool key --delay 120 "$@"
    sleep 0.3
}

# hold SECONDS KEY...
hold() {
    xdotool keydown "${@:2}" sleep "$1" keyup "${@:2}"
}

type_text() {
    xdotool type --delay 30 "$1"
    sleep 0.2
}

# click X Y
click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.1 click 1 sleep 0.3
}

# resize WIDTH HEIGHT
resize() {
    xdotool windowsize --sync "$window" "$1" "$2" sleep 0.7
}

# shot FILE.png
shot() {
    xwd -silent -id "$window" | convert xwd:- -strip "$1"
}

# Whether the window looks different from the picture $1.
has_changed_since() {
    shot "$scratch/now.png"
    ! compare -metric AE "$1" "$scratch/now.png" null: 2>/dev/null
}

is_still() {
    shot "$scratch/before.png"
    sleep 0.5
    ! has_changed_since "$scratch/before.png"
}

# go KEY...: presses each, and waits for the screen to come to rest after it.
go() {
    for key; do
        keys "$key"
        wait_until is_still
    done
}

password='correct horse battery'

has_an_account() {
    compgen -G "$TWINCADE_DATA_DIR/users/*/account.backup.json" >/dev/null
}

# register NAME: from the welcome screen of an empty data folder to the home screen.
register() {
    go Left Return
    type_text "$1" && keys Tab && type_text "$password" && keys Tab && type_text "$password"
    keys Return
    wait_until has_an_account
    wait_until is_still
}

# A game of 2048 as a beginner plays it, round and round, until the end screen.
play_badly() {
    for _ in $(seq 150); do xdotool key --delay 2 Left Down Right Down Left Up; done
    sleep 1
    wait_until is_still
}
