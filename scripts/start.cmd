@echo off
rem Double-click this on Windows to open the editor. It needs pixi: see docs/guide/install.md.
cd /d "%~dp0.."
set "PATH=%PATH%;%USERPROFILE%\.pixi\bin"
pixi run edit
if errorlevel 9009 echo Install pixi first. docs\guide\install.md says how.
if errorlevel 1 pause
