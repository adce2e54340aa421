; Installs Boxman for one user, with no administrator. scripts/package-windows.sh defines:
;   VERSION, ICON, OUTPUT
;   TREE      the folder to install
;   REMOVALS  a script that deletes each file and folder of TREE, and so nothing of the player's
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Boxman.Levels"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Boxman"
!define SHCNE_ASSOCCHANGED 0x08000000

Name Boxman
OutFile "${OUTPUT}"
BrandingText "Boxman ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Boxman"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\boxman.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString file_type_name ${LANG_ENGLISH} "Sokoban levels"
LangString file_type_name ${LANG_SIMPCHINESE} "推箱子关卡"
LangString still_running ${LANG_ENGLISH} "Boxman is running. Close it, then try again."
LangString still_running ${LANG_SIMPCHINESE} "Boxman 正在运行。请先关闭它，然后重试。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Boxman
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Boxman Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Boxman authors"

; The program that had the extension is remembered, and gets it back.
!macro Associate extension
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 != ""
    ${AndIf} $0 != "${FILE_TYPE}"
        WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\Replaced" "${extension}" $0
    ${EndIf}
    WriteRegStr HKCU "${CLASSES}\${extension}" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

!macro Dissociate extension
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ReadRegStr $1 HKCU "${CLASSES}\${FILE_TYPE}\Replaced" "${extension}"
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
        ${If} $1 != ""
            WriteRegStr HKCU "${CLASSES}\${extension}" "" $1
        ${EndIf}
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro ForEachExtension action
    !insertmacro ${action} .sok
    !insertmacro ${action} .xsb
    !insertmacro ${action} .slc
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

; Windows will not delete a program that is running, and half a game must not be left behind.
!macro DeleteProgramOrStop
    ${Do}
        Delete "$INSTDIR\boxman.exe"
        ${IfNot} ${FileExists} "$INSTDIR\boxman.exe"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro DeleteProgramOrStop
    ; An earlier version takes its own files away. With _?= it can be waited for.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Boxman.lnk" "$INSTDIR\boxman.exe"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(file_type_name)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\boxman.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\boxman.exe" "%1"'
    !insertmacro ForEachExtension Associate

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Boxman
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\boxman.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Boxman authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro DeleteProgramOrStop
    !insertmacro ForEachExtension Dissociate
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    Delete "$SMPROGRAMS\Boxman.lnk"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
