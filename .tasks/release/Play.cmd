@echo off
rem Opens the full-screen game. game.exe alone plays the coursework game.
rem With delayed expansion on, a "!" in the folder's name would be lost.
setlocal DisableDelayedExpansion
if not exist "%~dp0game.exe" goto missing
"%~dp0game.exe" screen %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:missing
echo game.exe is not in the same folder as Play.cmd.
echo Right-click the zip file and choose "Extract All". Then open Play.cmd in the new folder.

:failed
rem Keep the window open, so that the message can be read.
pause
exit /b 1
