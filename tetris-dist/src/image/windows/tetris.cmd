@echo off
rem The terminal game and the command line.
"%~dp0runtime\bin\java.exe" %TETRIS_JAVA_OPTIONS% --module tetris/tetris.cli.Main %*
exit /b %errorlevel%
