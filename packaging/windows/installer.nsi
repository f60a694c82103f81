; Installs for one user, so it needs no administrator. makensis is given VERSION, ICON, the folder
; of FILES, a script of their REMOVALS, and the OUTPUT.

Target amd64-unicode
Name Stonelens
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Stonelens"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Stonelens
VIAddVersionKey FileDescription "Stonelens installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Stonelens project"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stonelens"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\stonelens.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The program starts in this folder, and so does its file browser.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Stonelens.lnk" "$INSTDIR\bin\stonelens.exe"

  WriteRegStr HKCU "${ENTRY}" DisplayName Stonelens
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\stonelens.exe"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Stonelens project"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

; Settings, autosaves and whatever the user has put here stay.
Section Uninstall
  ClearErrors
  Delete "$INSTDIR\bin\stonelens.exe"
  Delete "$INSTDIR\bin\stonelens-cli.exe"
  Delete "$INSTDIR\bin\pbrain-stonelens.exe"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "Stonelens is running. Close it, and uninstall again." /SD IDOK
    Abort
  ${EndIf}
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Stonelens.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
