#!/bin/sh
# Installs what the tests of the window need, where it is missing. The tests run this themselves.
set -eu

is_complete() {
    for program in Xvfb xdotool setxkbmap xclip openbox; do
        command -v "$program" >/dev/null || return 1
    done
    libraries=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p)
    for library in libGL.so.1 libGLX_mesa.so.0 libX11.so.6 libXi.so.6 libxkbcommon.so.0 \
        libasound.so.2; do
        case $libraries in *"$library"*) ;; *) return 1 ;; esac
    done
    find /usr/lib /usr/lib64 -maxdepth 3 \( -name swrast_dri.so -o -name 'libgallium*.so' \) 2>/dev/null | grep -q .
}

# Several tests may start at once; one installs, and the others wait.
exec 9<"$0"
flock 9
is_complete && exit 0

if ! command -v apt-get >/dev/null; then
    echo "The window's tests need Xvfb, xdotool, setxkbmap, xclip, Openbox and Mesa's software OpenGL. Please install them." >&2
    exit 1
fi
as_root=""
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    xvfb xdotool x11-xkb-utils xclip openbox \
    libgl1 libgl1-mesa-dri libglx-mesa0 libx11-6 libxi6 libxkbcommon0 libasound2
