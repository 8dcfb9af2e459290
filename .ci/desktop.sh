# What .ci/wine and .ci/weston share: a virtual screen, a scratch folder, and checks on the window.
# shellcheck shell=bash

export LC_ALL=C.UTF-8 ALSA_CONFIG_PATH=/dev/null
declare -ri SCREEN_WIDTH=1400 SCREEN_HEIGHT=1000
declare -ri LONGEST_WAIT=${LONGEST_WAIT:-120}
declare -a started=()
# The game's process, while it is meant to be running. Its errors go to the file `trace`.
declare game=
declare scratch
scratch=$(mktemp -d)

clean_up() {
    declare -i place
    for ((place = ${#started[@]} - 1; place >= 0; place--)); do
        if kill "${started[place]}" 2>/dev/null; then
            wait "${started[place]}" 2>/dev/null || true
        fi
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

# Runs a command in the background, until the script ends at the latest.
start() {
    "$@" &
    started+=($!)
}

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

has_ended() {
    ! kill -0 "$1" 2>/dev/null
}

check_that_the_game_runs() {
    if [[ $game ]] && has_ended "$game"; then
        fail "the game has died, after: $(tail -n 5 trace)"
    fi
}

# Waits until a command succeeds, and fails the script if it never does.
await() {
    declare -ri deadline=$((SECONDS + LONGEST_WAIT))
    until "$@"; do
        check_that_the_game_runs
        ((SECONDS <= deadline)) || fail "waited in vain for: $*"
        sleep 0.1
    done
}

# Tries a claim once, by the command that follows it.
expect() {
    "${@:2}" || fail "$1"
    check_that_the_game_runs
    echo "ok: $1"
}

# Whether a command succeeds at every look, for a second or more.
lasts() {
    for _ in {1..10}; do
        sleep 0.1
        "$@" || return 1
    done
}

# For a claim that takes a moment to come true. Once it has, it must stay true.
expect_soon() {
    await "${@:2}"
    expect "$1" lasts "${@:2}"
}

start_screen() {
    start Xvfb -displayfd 3 -screen 0 "${SCREEN_WIDTH}x${SCREEN_HEIGHT}x24" -nolisten tcp -noreset \
        3>"$scratch/display" 2>/dev/null
    await test -s "$scratch/display"
    DISPLAY=":$(<"$scratch/display")"
    export DISPLAY
}

# Makes a data folder whose player needs no introduction.
prepare_player() {
    mkdir "$1"
    printf '%s\n' 'introduced = "classic"' 'learned = "home hold-back"' >"$1/settings.toml"
}

# The arguments with which the game pictures the deal of these checks, as it lies in full screen.
# shellcheck disable=SC2034
declare -ra PICTURE=(--data-dir data --no-save --deal classic:1 --screenshot dealt.png
    --size "${SCREEN_WIDTH}x$SCREEN_HEIGHT")

# Clicks the grid's bottom left card, the ace of spades, which it finds in that picture by its white.
click_the_ace() {
    declare -ri inset=30
    declare -i width height left top
    IFS='x+' read -r width height left top < <(
        convert dealt.png -alpha off -fill black +opaque '#fdfaf2' -format '%@\n' info:
    )
    ((width > 0)) || fail "the picture has no cards"
    # Weston follows the pointer by its changes, so the pointer first goes to both ends of the screen.
    xdotool mousemove "$SCREEN_WIDTH" "$SCREEN_HEIGHT" sleep 0.2 mousemove 0 0 sleep 0.2 \
        mousemove $((left + inset)) $((top + height - inset)) sleep 0.3 click 1
}

# Whether a saved game in a data folder has a line that matches.
is_saved() {
    grep -qsE "$2" "$1"/games/*.game
}
