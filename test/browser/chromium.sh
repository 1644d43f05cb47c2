#!/bin/sh
# Starts $CHROMIUM without the address bar's popups, which cost every new window most of a second of CPU time.
# Chromium reads only one --disable-features, so this adds to the one that Playwright passes.
for argument; do
  shift
  case $argument in --disable-features=*) argument=$argument,WebUIOmniboxPopup,WebUIOmniboxAimPopup ;; esac
  set -- "$@" "$argument"
done
exec "$CHROMIUM" "$@"
