@echo off
rem Opens the studio in the browser. Close this window to stop it.
"%~dp0onematch.exe" studio || pause
