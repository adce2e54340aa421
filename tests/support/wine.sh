# Sourced by whatever runs a Windows program.

# Without Mono and Gecko, Wine asks nothing and downloads nothing. Nor may it add to this desktop's menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine 8's XInput leaves a thread running in the DLL, which crashes the program once SDL unloads it.
WINEDLLOVERRIDES+=';xinput1_4,xinput1_3,xinput9_1_0='

# start_wine FOLDER: makes a new Windows there, which runs until stop_wine.
start_wine() {
    export WINEPREFIX=$1
    mkdir -p "$WINEPREFIX"
    # What starts here lives on, and would hold the caller's output open.
    {
        wineserver --persistent
        wine wineboot --init
        wine winecfg -v win10
        # A crash would otherwise wait in a dialog.
        wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f
    } >"$WINEPREFIX/log" 2>&1 </dev/null || { cat "$WINEPREFIX/log" >&2; return 1; }
}

stop_wine() {
    wineserver --kill
    wineserver --wait
}
