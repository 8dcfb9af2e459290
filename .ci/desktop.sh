# What .ci/wine and .ci/weston share: a virtual screen, a scratch folder, and checks on the window.
# shellcheck shell=bash

export LC_ALL=C.UTF-8 ALSA_CONFIG_PATH=/dev/null
declare -ri SCREEN_WIDTH=1400 SCREEN_HEIGHT=1000
declare -ri LONGEST_WAIT=${LONGEST_WAIT:-120}
declare -a started=()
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

# Waits until a command succeeds, and fails the script if it never does.
await() {
    declare -ri deadline=$((SECONDS + LONGEST_WAIT))
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "FAILED: waited in vain for: $*" >&2
            exit 1
        fi
        sleep 0.1
    done
}

# Says that a claim holds, as soon as the command that follows it succeeds.
expect() {
    await "${@:2}"
    echo "ok: $1"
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

# Clicks where classic:1 has its ace of clubs in full screen, and says whether that went home.
# Weston follows the pointer by its changes, so the pointer first goes to both ends of the screen.
click_sends_ace_home() {
    xdotool mousemove "$SCREEN_WIDTH" "$SCREEN_HEIGHT" sleep 0.2 mousemove 0 0 sleep 0.2 \
        mousemove 1068 190 sleep 0.3 click 1 sleep 1
    is_saved "$1" '^moves .*draw AC$'
}

# Opens the settings from the menu, and goes back from the first language to the last.
switch_language() {
    xdotool key --delay 200 m o Down Down Down Down Down Left
}

# Whether a saved game in a data folder has a line that matches.
is_saved() {
    grep -qsE "$2" "$1"/games/*.game
}

has_ended() {
    ! kill -0 "$1" 2>/dev/null
}

# Whether a game that traces its frames into this file draws no more than its clock needs.
is_resting() {
    declare -ri seconds=3 frames_a_second=2
    declare -i before after
    before=$(grep -ac '^frame' "$1")
    sleep "$seconds"
    after=$(grep -ac '^frame' "$1")
    ((before > 0 && after - before <= (seconds + 1) * frames_a_second))
}
